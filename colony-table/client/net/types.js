// The messages of docs/protocol.md. Seats count from 1, and cells from 0.

/** @typedef {{ name: string, description: string }} Item */
/**
 * @typedef {object} GameInfo
 * @property {string} id
 * @property {string} title
 * @property {string} summary
 * @property {[fewest: number, most: number]} seats
 * @property {Item[]} boards
 * @property {Item[]} rules
 * @property {(Item & { options: string[] })[]} bots
 * @property {boolean} secrets
 * @property {number | null} [most_elo]
 */
/** @typedef {{ name?: string, grid?: string, mask?: string, layers?: string[], starts?: object }} BoardSpec */
/** @typedef {{ board?: { preset: string } | { custom: BoardSpec }, rules?: string[][], seats?: number }} Choice */

/**
 * @typedef {object} Cell
 * @property {string} name
 * @property {number} x
 * @property {number} y
 * @property {number} layer
 * @property {boolean} [hole]
 * @property {number | null} [start]
 * @property {boolean} [absent] Only in the editor: a place where a cell could be.
 */
/** @typedef {{ name?: string, grid?: string | null, cells: Cell[], edges?: number[][] }} Layout */
/** @typedef {{ board: Layout, layout: any, setup: any }} Stage */

/** @typedef {{ name: string, mark: string, rgb: number[] }} Paint */
/** @typedef {{ owner?: number | null, paint?: number | null, number?: number | null, marked?: boolean }} Spot */
/** @typedef {{ score?: number | null, notes: string[] }} Panel */
/** @typedef {{ spots: Spot[], palette: Paint[], panels: Panel[], gravity: boolean, notes: string[] }} Scene */
/** @typedef {{ place?: number, shift?: { from: number, to: number }, paint?: number }} Gesture */
/** @typedef {{ text: string, gestures?: Gesture[], pass?: boolean, data?: any }} Move */
/** @typedef {"win" | "draw" | "loss"} Verdict */
/** @typedef {{ verdicts: Verdict[], reason: string, result: string, text: string }} Outcome */
/**
 * @typedef {object} Entry
 * @property {"move" | "pass" | "chance" | "eliminated" | "end"} kind
 * @property {number} ply
 * @property {number | null} [seat]
 * @property {string} text
 * @property {string} [move]
 * @property {Gesture | null} [gesture]
 * @property {any} [data]
 */
/**
 * @typedef {object} Frame
 * @property {number} ply
 * @property {number[]} acting
 * @property {Outcome | null} [outcome]
 * @property {Scene} scene
 * @property {Move[]} [moves]
 * @property {any} [detail]
 * @property {Entry[]} [log] In a replay.
 */

/** @typedef {{ kind: "person" | "bot" | "open", name: string, yours: boolean, online: boolean, team: number[], points: number }} Seat */
/** @typedef {{ name: string, seat?: number | null, text: string, date: number }} Chat */
/**
 * @typedef {object} Room
 * @property {string} code
 * @property {string} game
 * @property {"waiting" | "playing" | "over"} phase
 * @property {boolean} host
 * @property {Seat[]} seats
 * @property {number} spectators
 * @property {number | null} [timer_seconds]
 * @property {number} games
 * @property {number} game_number
 * @property {Chat[]} [chat]
 * @property {Stage} stage
 */
/** @typedef {{ left_ms: number, paused?: string | null }} Timer */
/**
 * @typedef {object} View
 * @property {number} revision
 * @property {number | null} [viewer]
 * @property {number | null} [shield]
 * @property {Timer | null} [timer]
 * @property {Record<"undo" | "hint" | "restart" | "resign", boolean>} can
 * @property {boolean} assisted
 * @property {string | null} [record]
 * @property {number | null} [experience]
 * @property {boolean} fresh
 * @property {number} log_from
 * @property {Entry[]} log
 * @property {Frame} frame
 */

/**
 * @typedef {object} Summary
 * @property {string} record
 * @property {string} game
 * @property {string} board
 * @property {number} date
 * @property {string[]} players
 * @property {Verdict | null} [verdict]
 * @property {string} result
 * @property {number} plies
 * @property {boolean} assisted
 * @property {boolean} imported
 * @property {number} experience
 */
/** @typedef {{ game: string, opponent: string, wins: number, draws: number, losses: number, experience: number }} Statistic */
/** @typedef {{ code: string, game: string, board: string, date: number, players: string[], plies: number }} Unfinished */
/** @typedef {{ games: Summary[], total: number, experience: number, statistics: Statistic[], unfinished: Unfinished[] }} History */
/** @typedef {{ estimate?: number, win_in?: number, loss_in?: number }} Score */
/** @typedef {{ ply: number, seat?: number | null, score?: Score | null, first?: Score | null, best?: Move | null }} Appraisal */
/** @typedef {{ stage: Stage, frame: Frame, log: Entry[] }} Position */
/** @typedef {{ game: string, players: string[], stage: Stage, frames: Frame[] }} Replay */

/**
 * The reply to each request.
 * @typedef {{
 *   hello: { name: string, token: string },
 *   menu: { games: GameInfo[], limits: Record<string, number> },
 *   walk: Position,
 *   board: { text: string, spec: BoardSpec, board: Layout, faults: { message: string, key?: string, row?: number, column?: number }[] },
 *   history: History,
 *   import: { games: Summary[] },
 *   replay: Replay,
 *   analyse: { bot: string, total: number, points: Appraisal[] },
 *   export: { name: string, text: string },
 *   hint: { at: number, move: Move },
 * } & Record<"create" | "join" | "leave" | "seat" | "move" | "uncover" | "cover" | "undo" | "restart" | "resign" | "chat" | "forget" | "discard", { code: string }>} Replies
 */

/**
 * What arrives unasked. `connection` is the client's own.
 * @typedef {{
 *   room: Room,
 *   view: View,
 *   chat: Chat,
 *   closed: { code: string, message: string },
 *   refused: { code: string, message: string },
 *   connection: { isUp: boolean, why?: string },
 * }} Events
 */

export {};
