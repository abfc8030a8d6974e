import { type Cell, Cells, type Move, type Piece, Pieces, type Want } from '../encoding.js';
import { MoveList } from '../move-list.js';
import { PieceFlag, type Variant } from '../variant.js';
import { Assembly } from '../wasm.js';
import { BINARY } from './binary.js';
import { Image } from './image.js';
import { At, Reach } from './memory-map.js';

/** The functions of `assembly/`. Lists are given and returned as byte addresses. */
interface Exports {
  survey(royal: Cell, enemies: number): number;
  hazardsAfter(move: Move): number;
  walk(list: number, armies: number, prey: number, want: Want, sifts: number): number;
  sift(first: number, end: number): number;
  noisyFirst(list: number, end: number, captureTags: number): number;
  hazardsAt(cell: Cell, piece: Piece, enemies: number): number;
  playOut(move: Move, stake: number, ours: number, theirs: number): number;
  reach(armies: number, everyone: number, touches: Reach, bearings: number, list: number): number;
}

const KERNEL = new Assembly<Exports>(BINARY);
/** Enough for the deepest search. */
const LISTS = 132;
/** The kernel writes a few moves past the end of a list. */
const LIST_SLACK = 64;

/** One position's move generator in WebAssembly. Its memory holds that position's board and lists, and the tables. */
export class Kernel {
  readonly survey: Exports['survey'];
  readonly hazardsAfter: Exports['hazardsAfter'];
  readonly walk: Exports['walk'];
  readonly sift: Exports['sift'];
  readonly noisyFirst: Exports['noisyFirst'];
  // These two are missing in a game without royal pieces, whose threats are not copied in.
  readonly hazardsAt: Exports['hazardsAt'] | undefined;
  readonly playOut: Exports['playOut'] | undefined;
  /** By piece, for `playOut`. */
  readonly values: Int32Array;
  readonly reach: Exports['reach'];
  /** For `reach`, as in `ReachMeter`. */
  readonly prices: Int32Array;
  readonly bearings: Uint8Array;
  readonly bearingsAddress: number;
  readonly reaching: Uint8Array;
  readonly board: Uint8Array;
  readonly lists: Int32Array;
  readonly listSizes: Int32Array;
  /** For callers whose own lists lie outside the kernel's memory. */
  readonly spare: MoveList;
  private readonly bytes: Uint8Array;
  private readonly words: Int32Array;
  private nextChart: number;
  private nextList: number;

  /** A kernel for the game, if this runtime and this game allow one. */
  static for(variant: Variant): Kernel | undefined {
    const image = KERNEL.runs ? new Image(variant) : undefined;
    return image?.fits ? new Kernel(variant, image) : undefined;
  }

  private constructor(
    private readonly variant: Variant,
    image: Image,
  ) {
    const { layout, threats } = variant;
    const royals = layout.pieces.filter((piece) => variant.flags[piece] & PieceFlag.Royal).length;
    const tables = royals > 0 ? [threats.heads, threats.nodes, threats.between] : [];
    let size = image.end();
    const reserve = (bytes: number): number => {
      const address = 64 * Math.ceil(size / 64);
      size = address + bytes;
      return address;
    };
    const addresses = tables.map((table) => reserve(table.byteLength));
    const landings = reserve(256 * image.masks.length * Pieces.Count);
    const charts = reserve(4 * layout.spots);
    // Most of what is reserved is never touched, and so never takes up real memory.
    this.nextChart = reserve(royals * layout.places * layout.spots);
    const prices = reserve(4 * Pieces.Count * Reach.Size);
    this.bearingsAddress = reserve(layout.places * (layout.places + 1));
    this.nextList = reserve(LISTS * 4 * (variant.mostMoves + LIST_SLACK));

    const imports = { survey: { chart: (royal: Piece, cell: Cell) => this.chart(royal, cell) } };
    const { exports, buffer } = KERNEL.start(size, imports);
    this.survey = exports.survey;
    this.hazardsAfter = exports.hazardsAfter;
    this.walk = exports.walk;
    this.sift = exports.sift;
    this.noisyFirst = exports.noisyFirst;
    this.hazardsAt = royals > 0 ? exports.hazardsAt : undefined;
    this.playOut = royals > 0 ? exports.playOut : undefined;
    this.values = new Int32Array(buffer, At.Values, Pieces.Count);
    this.reach = exports.reach;
    this.prices = new Int32Array(buffer, prices, Pieces.Count * Reach.Size);
    this.bearings = new Uint8Array(buffer, this.bearingsAddress, layout.places * (layout.places + 1));
    this.reaching = new Uint8Array(buffer, At.Reaching, Pieces.Count);
    this.bytes = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
    this.board = this.bytes.subarray(At.Board, At.Board + Cells.Count);
    this.lists = new Int32Array(buffer, At.Lists, Pieces.Armies * Cells.Count);
    this.listSizes = new Int32Array(buffer, At.ListSizes, Pieces.Armies);

    this.words.set(image.words.finish(), At.Free / 4);
    for (const [index, table] of tables.entries()) {
      this.words.set(table, addresses[index] / 4);
      this.words[[At.Heads, At.Nodes, At.Between][index] / 4] = addresses[index];
    }
    this.fill([...image.patches, [At.Landings, landings], [At.Charts, charts], [At.Prices, prices]]);
    this.spare = this.newList();
  }

  /** A list in the kernel's memory, while there is room for one. */
  newList(): MoveList {
    const length = this.variant.mostMoves + LIST_SLACK;
    const address = this.nextList;
    if (address + 4 * length > this.bytes.length) return new MoveList(this.variant);
    this.nextList += 4 * length;
    return new MoveList(this.variant, this.words.subarray(address / 4, address / 4 + length));
  }

  private fill(patches: readonly (readonly number[])[]): void {
    const { variant, bytes, words } = this;
    const { layout } = variant;
    for (const [address, word] of patches) words[address / 4] = word;
    words[At.Places / 4] = layout.places;
    words[At.Spots / 4] = layout.spots;
    words[At.Forbidden / 4] = variant.forbidden;
    words.set(variant.loads, At.Loads / 4);
    words.set(variant.programs.victims, At.Victims / 4);
    words.set(layout.rows, At.Rows / 4);
    bytes.set(variant.thickness, At.Thickness);
    bytes.set(variant.volatile, At.Volatile);
    bytes.set(
      variant.thickness.map((thickness) => (thickness > 0 ? 4 : 0)),
      At.Screens,
    );
    bytes[At.Vacant] = 4;
  }

  private chart(royal: Piece, cell: Cell): number {
    const { layout, threats } = this.variant;
    const address = this.nextChart;
    this.nextChart += layout.spots;
    this.bytes.set(threats.neighbourhood(royal, cell), address);
    this.words[this.words[At.Charts / 4] / 4 + layout.rows[royal] + cell] = address;
    return address;
  }
}
