// Generated from the Rust types by `UPDATE=1 cargo test -p colony-table --test typescript`.

export type Abilities = {
  undo: boolean;
  hint: boolean;
  restart: boolean;
  resign: boolean;
};

export type About = {
  title: string;
  summary: string;
  notation: string;
  seats: [number, number];
  boards: MenuItem[];
  rules: MenuItem[];
  bots: BotInfo[];
};

export type Analysis = {
  bot: string;
  nodes: number;
  total: number;
  points: Appraisal[];
};

export type Appraisal = {
  ply: number;
  seat: number | null;
  score: Score | null;
  first: Score | null;
  best: LegalMove | null;
};

export type Area = {
  name: string;
  mark: string | null;
  rgb: [number, number, number];
  cells: number[];
};

export type Board = BoardSpec;

export type BoardChoice =
  | { preset: string }
  | { custom: Board };

export type BoardDrawing = {
  name: string | null;
  grid: Grid | null;
  shape: CellShape;
  width: number;
  height: number;
  layers: number;
  cells: CellDrawing[];
  edges: [number, number][];
  markings?: Markings;
};

export type BoardFault = {
  key: string | null;
  row: number | null;
  column: number | null;
  message: string;
};

export type BoardFile = {
  text: string | null;
  spec: BoardSpec | null;
  board: BoardDrawing | null;
  faults: BoardFault[];
};

export type BoardSpec = {
  name?: string;
  grid?: string;
  wrap?: string;
  names?: string;
  mask?: string;
  layers?: string[];
  starts?: Record<string, string[][]>;
  terrain?: object;
  regions?: Record<string, string[]>;
  edges?: { one_way?: [string, string][]; weights?: [string, string, number][] };
};

export type BotInfo = {
  name: string;
  alias: string | null;
  title: string;
  description: string;
  options: string[];
};

export type Card = {
  seat?: number;
  marked?: boolean;
} & Partial<Face>;

export type CellDrawing = {
  name: string;
  at: [number, number];
  hole: boolean;
  start: number | null;
} & Point;

export type CellShape =
  | "square"
  | "hex"
  | "disc";

export type ChatLine = {
  name: string;
  seat: number | null;
  text: string;
  date: number;
};

export type Choice = {
  board: BoardChoice | null;
  rules: [string, string][];
  seats: number | null;
  position: string | null;
};

export type Create = {
  game: string;
  choice: Choice | null;
  seats: string[];
  timer_seconds: number | null;
  games: number | null;
  pace_ms: number | null;
};

export type EdgeWeight = {
  cell: number;
  at: [number, number];
  weight: number;
};

export type Ending = {
  verdicts: Verdict[];
  reason: Reason;
  result: string;
} & Sentence;

export type EntryKind =
  | "move"
  | "pass"
  | "chance"
  | "eliminated"
  | "end";

export type Face = {
  id: string;
  rank: string;
  suit: string;
  rgb: [number, number, number];
};

export type Format =
  | "json"
  | "pgn";

export type Frame = {
  ply: number;
  acting: number[];
  outcome: Ending | null;
  changed: number[];
  scene: SceneJson;
  detail?: any;
  moves: LegalMove[];
};

export type Gesture = GestureJson;

export type GestureJson =
  | { place: number }
  | { shift: {
      from: number;
      to: number;
    } }
  | { paint: number }
  | { steps: Step[] }
  | { any_order: Step[] };

export type Grid = string;

export type History = {
  games: Summary[];
  total: number;
  statistics: Statistic[];
  experience: number;
  unfinished: Unfinished[];
};

export type Judged = {
  ply: number;
  seat: number;
  move: string;
  score: Score;
  best: string;
  best_score: Score;
  exact: boolean;
  chances: number;
  loss: number;
  mistake: boolean;
};

export type LegalMove = {
  text: string;
  gestures: Gesture[];
  pass?: boolean;
  data?: any;
};

export type LegendEntry = {
  rgb: [number, number, number];
  text: string;
};

export type Limits = {
  rooms: number;
  rooms_per_player: number;
  spectators: number;
  requests_per_second: number;
  request_burst: number;
  wrong_codes_per_minute: number;
  pending_requests: number;
  bot_nodes: number;
  analysis_nodes: number;
  cells: number;
  plies: number;
  match_games: number;
  imported_games: number;
  name_length: number;
  chat_length: number;
};

export type LogEntry = {
  kind: EntryKind;
  ply: number;
  seat: number | null;
  move?: string;
  gesture?: Gesture;
  timed_out?: boolean;
  data?: any;
} & Sentence;

export type Markings = {
  terrains: Area[];
  regions: Area[];
  strokes: Stroke[];
  weights: EdgeWeight[];
  legend: LegendEntry[];
};

export type MenuGame = {
  id: string;
  secrets: boolean;
  most_elo: number | null;
  levels: string[];
  pgn: boolean;
  pays_experience: boolean;
  seat_styles: SeatStyle[];
} & About;

export type MenuItem = {
  name: string;
  description: string;
  switch?: boolean;
};

export type Message =
  | ({ type: "welcome" } & {
      protocol: number;
      name: string;
      token: string;
    })
  | ({ type: "ok" } & {
      code: string | null;
    })
  | ({ type: "refused" } & Refusal)
  | ({ type: "menu" } & {
      games: MenuGame[];
      limits: Limits;
    })
  | ({ type: "position" } & {
      stage: Stage;
      frame: Frame;
      log: LogEntry[];
    })
  | ({ type: "board" } & BoardFile)
  | ({ type: "history" } & History)
  | ({ type: "imported" } & {
      games: Summary[];
    })
  | ({ type: "replay" } & Replay)
  | ({ type: "analysis" } & Analysis)
  | ({ type: "review" } & {
      bot: string;
      so_far: Review;
      sides: SideChances[];
      best_moves: [number, LegalMove][];
    })
  | ({ type: "file" } & {
      name: string;
      text: string;
    })
  | ({ type: "hint" } & {
      at: number;
      move: LegalMove;
    })
  | ({ type: "room" } & RoomInfo)
  | ({ type: "view" } & View)
  | ({ type: "chat" } & ChatLine)
  | ({ type: "closed" } & {
      code: string;
      message: string;
    });

export type Paint = {
  name: string;
  mark: string;
  rgb: [number, number, number];
};

export type Panel = {
  score: number | null;
  team?: number[];
  team_score?: number;
  notes: string[];
};

export type Part =
  | string
  | {
      seat: number;
    };

export type Pause =
  | "shield"
  | "offer";

export type Phase =
  | "waiting"
  | "playing"
  | "over";

export type PieceKind = {
  name: string;
  letter: string;
  glyph?: string;
  path?: string;
};

export type Pile = {
  name: string;
  form: PileForm;
  seat?: number;
  cards: Card[];
};

export type PileForm =
  | "hand"
  | "stack"
  | "row";

export type Point = { x: number; y: number; layer: number };

export type Reason = string;

export type Refusal = {
  code: RefusalKind;
  message: string;
  parts?: Part[];
};

export type RefusalKind =
  | "malformed"
  | "too_large"
  | "too_fast"
  | "version"
  | "no_hello"
  | "not_in_room"
  | "not_found"
  | "invalid"
  | "not_allowed"
  | "wrong_seat"
  | "not_your_turn"
  | "stale"
  | "illegal"
  | "limit"
  | "storage"
  | "internal";

export type Replay = {
  game: string;
  players: string[];
  tags: Record<string, string>;
  stage: Stage;
  from: number;
  total: number;
  frames: ReplayFrame[];
};

export type ReplayFrame = {
  log: LogEntry[];
} & Frame;

export type Request =
  | ({ type: "hello" } & {
      protocol: number;
      name: string | null;
      token: string | null;
    })
  | ({ type: "ping" } & {})
  | ({ type: "menu" } & {})
  | ({ type: "walk" } & {
      game: string;
      choice: Choice | null;
      moves: any[] | null;
    })
  | ({ type: "board" } & {
      text: string | null;
      file: string | null;
      spec: BoardSpec | null;
    })
  | ({ type: "history" } & {
      offset: number | null;
    })
  | ({ type: "import" } & {
      text: string | null;
      file: string | null;
    })
  | ({ type: "forget" } & {
      record: string;
    })
  | ({ type: "discard" } & {
      code: string;
    })
  | ({ type: "replay" } & {
      source: Source;
      from: number | null;
      count: number | null;
    })
  | ({ type: "analyse" } & {
      source: Source;
      from: number | null;
      count: number | null;
    })
  | ({ type: "review" } & {
      source: Source;
      so_far: Review | null;
    })
  | ({ type: "export" } & {
      source: Source;
      format: Format;
    })
  | ({ type: "create" } & Create)
  | ({ type: "join" } & {
      code: string;
      watch: boolean | null;
    })
  | ({ type: "leave" } & {})
  | ({ type: "seat" } & {
      seat: number;
      player: string;
    })
  | ({ type: "move" } & {
      at: number;
      move: any;
      seat: number | null;
    })
  | ({ type: "uncover" } & {
      seat: number;
    })
  | ({ type: "cover" } & {})
  | ({ type: "undo" } & {})
  | ({ type: "hint" } & {})
  | ({ type: "restart" } & {})
  | ({ type: "resign" } & {
      seat: number | null;
    })
  | ({ type: "chat" } & {
      text: string;
    });

export type Review = {
  left: number;
  moves: Judged[];
};

export type RoomInfo = {
  code: string;
  game: string;
  choice: Choice;
  phase: Phase;
  host: boolean;
  seats: SeatInfo[];
  ended_with?: SeatInfo[];
  spectators: number;
  timer_seconds: number | null;
  games: number;
  game_number: number;
  chat: ChatLine[];
  stage: Stage;
};

export type Scene = {
  spots: Spot[];
  kinds?: PieceKind[];
  palette: Paint[];
  columns?: number[][];
  piles?: Pile[];
  panels: Panel[];
  notes: string[];
  text?: string;
};

export type SceneJson = {
  gravity: boolean;
  flipped?: boolean;
} & Scene;

export type Score = { estimate?: number; win_in?: number; loss_in?: number };

export type SeatInfo = {
  kind: SeatKind;
  name: string;
  owner?: string;
  resigned?: boolean;
  yours: boolean;
  online: boolean;
  team: number[];
  points: number;
  may_become: SeatKind[];
};

export type SeatKind =
  | "person"
  | "bot"
  | "open";

export type SeatShape =
  | "plain"
  | "ring"
  | "diamond"
  | "triangle"
  | "square"
  | "cross"
  | "star";

export type SeatStyle = {
  name: string;
  rgb: [number, number, number];
  shape: SeatShape;
  letter: string;
};

export type Sentence = {
  text: string;
  parts?: Part[];
};

export type SideChances = {
  seats: number[];
  chances: number[];
};

export type Source =
  | { record: string }
  | { text: string };

export type Spot = {
  owner?: number;
  kind?: number;
  paint?: number;
  number?: number;
  shaded?: boolean;
  marked?: boolean;
};

export type Stage = {
  board: BoardDrawing | null;
  layout: any | null;
  setup: any | null;
  seat_styles: SeatStyle[];
};

export type Statistic = {
  game: string;
  opponent: string;
  wins: number;
  draws: number;
  losses: number;
  experience: number;
};

export type Step =
  | { cell: number }
  | { card: string }
  | { pile: string }
  | { paint: number }
  | { choice: string };

export type Stroke = {
  cell: number;
  rgb: [number, number, number];
  points: [number, number][];
};

export type Summary = {
  record: string;
  game: string;
  board: string | null;
  date: number;
  players: string[];
  seats: number[];
  opponent: string | null;
  verdict: Verdict | null;
  result: string;
  plies: number;
  assisted: boolean;
  imported: boolean;
  shared: boolean;
  playing_in?: string;
  experience: number;
};

export type Timer = {
  left_ms: number;
  paused: Pause | null;
};

export type Unfinished = {
  code: string;
  game: string;
  board: string | null;
  date: number;
  players: string[];
  plies: number;
  yours: number[];
};

export type Verdict = "win" | "draw" | "loss";

export type View = {
  revision: number;
  viewer: number | null;
  shield: number | null;
  timer: Timer | null;
  can: Abilities;
  assisted: boolean;
  record: string | null;
  experience: number | null;
  fresh: boolean;
  log_from: number;
  log: LogEntry[];
  frame: Frame;
};
