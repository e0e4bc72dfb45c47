// The messages of docs/protocol.md, by the names that the client uses. Seats count from 1, and cells
// from 0. `protocol.d.ts` is generated from the table's Rust types.

/** @import * as protocol from "./protocol.js" */

/** @typedef {protocol.BoardDrawing} BoardDrawing */
/** @typedef {protocol.BoardSpec} BoardSpec */
/** @typedef {protocol.Card} Card */
/** @typedef {protocol.ChatLine} Chat */
/** @typedef {Partial<protocol.Choice>} Choice */
/** @typedef {protocol.LogEntry} Entry */
/** @typedef {protocol.Frame} Frame */
/** @typedef {protocol.MenuGame} GameInfo */
/** @typedef {protocol.GestureJson} Gesture */
/** @typedef {protocol.History} History */
/** @typedef {protocol.Judged} Judged */
/** @typedef {protocol.LegalMove} Move */
/** @typedef {protocol.Ending} Outcome */
/** @typedef {protocol.Paint} Paint */
/** @typedef {protocol.Part} Part */
/** @typedef {protocol.PieceKind} PieceKind */
/** @typedef {protocol.Pile} Pile */
/** @typedef {protocol.ReplayFrame} ReplayFrame */
/** @typedef {protocol.RoomInfo} Room */
/** @typedef {protocol.SceneJson} Scene */
/** @typedef {protocol.SeatStyle} SeatStyle */
/** @typedef {protocol.Stage} Stage */
/** @typedef {protocol.Statistic} Statistic */
/** @typedef {protocol.Step} Step */
/** @typedef {protocol.Summary} Summary */
/** @typedef {protocol.Unfinished} Unfinished */
/** @typedef {protocol.View} View */
/** @typedef {Omit<Messages["position"], "type">} Position */

/** @typedef {{ [Message in protocol.Message as Message["type"]]: Message }} Messages By type. */

/**
 * The requests whose reply is not `ok`.
 * @typedef {{
 *   hello: "welcome", menu: "menu", walk: "position", board: "board", history: "history",
 *   import: "imported", replay: "replay", analyse: "analysis", review: "review",
 *   export: "file", hint: "hint",
 * }} ReplyTypes
 */

/**
 * The reply to each request.
 * @typedef {{
 *   [Type in protocol.Request["type"]]: Messages[Type extends keyof ReplyTypes ? ReplyTypes[Type] : "ok"]
 * }} Replies
 */

/**
 * What arrives unasked. `connection` is the client's own.
 * @typedef {Pick<Messages, "room" | "view" | "chat" | "closed" | "refused"> & {
 *   connection: { isUp: boolean, why?: string },
 * }} Events
 */

export {};
