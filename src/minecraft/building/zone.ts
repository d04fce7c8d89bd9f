import type { Bot } from 'mineflayer';
import { Vec3 } from 'vec3';
import { type Cell, SIDES, shift } from '../../../agent/world/cell.js';
import { CELL_COUNT, CLASSIC_ZONE, WIDTH } from '../../../agent/world/classic.js';
import type { Block } from '../../../agent/world/grid.js';
import { AIR, colorOf } from './blocks.js';
import { cellsTouched } from './flight-path.js';
import { Kind, Site } from './site.js';

/** Whole cubes that a click opens or sets off. */
const INTERACTIVE =
  /table|furnace|smoker|barrel|dispenser|dropper|crafter|shulker|note_block|jukebox|beacon|loom|command_block|structure_block|jigsaw|respawn_anchor|chiseled_bookshelf|vault|spawner/;
const NOT_TO_ENTER = /lava|fire|cobweb|portal|gateway|powder_snow|berry|tripwire|pressure_plate|water|bubble/;
const FALLS = /sand$|gravel$|concrete_powder$/;
const SPECTATOR = 3;

interface State {
  name: string;
  kind: Kind;
}

/** The zone in a world, as the bot's copy of that world shows it. Only the server's word changes that copy. */
export class Zone {
  readonly origin: Cell;
  readonly #bot: Bot;
  readonly #states = new Map<number, State>();

  constructor(bot: Bot, origin: Cell) {
    this.#bot = bot;
    this.origin = origin;
  }

  /** These two take fractions as well as cells. */
  toWorld(cell: Cell): Vec3 {
    return new Vec3(...shift(this.origin, cell));
  }

  fromWorld(position: Vec3): Cell {
    return shift(position.toArray(), this.origin, -1);
  }

  /** Undefined where the chunk is not loaded: unknown is not empty. */
  nameAt(cell: Cell): string | undefined {
    return this.#stateAt(cell)?.name;
  }

  kindAt(cell: Cell): Kind {
    return this.#stateAt(cell)?.kind ?? Kind.barred;
  }

  readonly isPassable = (cell: Cell): boolean => this.kindAt(cell) <= Kind.soft;

  isLoaded(): boolean {
    // The zone is narrower than a chunk, so its corners touch every chunk that it does.
    const corners = [0, WIDTH - 1, WIDTH * (WIDTH - 1), WIDTH * WIDTH - 1];
    return corners.every((index) => this.nameAt(CLASSIC_ZONE.cellAt(index)) !== undefined);
  }

  /** The blocks that Mason understands. Undefined unless the whole zone is loaded. */
  scan(): Block[] | undefined {
    if (!this.isLoaded()) return undefined;
    const blocks: Block[] = [];
    for (let index = 0; index < CELL_COUNT; index++) {
      const color = colorOf(this.nameAt(CLASSIC_ZONE.cellAt(index))!);
      if (color) blocks.push([...CLASSIC_ZONE.cellAt(index), color]);
    }
    return blocks;
  }

  /** The name of a block that would drop, fall or flow if this one were dug, such as a torch. */
  dependentOf(cell: Cell): string | undefined {
    for (const side of SIDES) {
      const next = this.#stateAt(shift(cell, side));
      if (!next || next.kind === Kind.air || next.kind === Kind.own) continue;
      const isAbove = side[1] > 0;
      if (next.kind === Kind.firm ? isAbove && FALLS.test(next.name) : isAbove || hangs(next.name)) return next.name;
    }
    return undefined;
  }

  site(): Site {
    return Site.from((cell) => {
      const kind = this.kindAt(cell);
      return kind === Kind.own && (!CLASSIC_ZONE.contains(cell) || this.dependentOf(cell)) ? Kind.firm : kind;
    });
  }

  /** The other players that the bot can see, and the zone's cells that their bodies touch. */
  occupants(): { name: string; cells: Cell[] }[] {
    return Object.values(this.#bot.players)
      .filter(({ entity, gamemode }) => entity?.isValid && entity !== this.#bot.entity && gamemode !== SPECTATOR)
      .map(({ username, entity }) => ({
        name: username,
        // Positions of others arrive rounded, which can sink their feet into the block that they stand on.
        cells: cellsTouched(this.fromWorld(entity.position.offset(0, 0.01, 0))).filter((cell) =>
          CLASSIC_ZONE.contains(cell),
        ),
      }));
  }

  /** What makes this a poor place to build, if anything. */
  faults(): string[] {
    const cells = Array.from({ length: CELL_COUNT }, (_, index) => CLASSIC_ZONE.cellAt(index));
    const isGround = (cell: Cell) =>
      [Kind.own, Kind.firm].some((kind) => kind === this.kindAt(shift(cell, [0, -1, 0])));
    const holes = cells.filter((cell) => cell[1] === 0 && !isGround(cell)).length;
    const foreign = cells.filter((cell) => this.kindAt(cell) !== Kind.air && this.kindAt(cell) !== Kind.own);
    const example = foreign[0] && this.nameAt(foreign[0])?.replaceAll('_', ' ');
    return [
      ...(holes > 0 ? [`the ground is missing under ${holes} of its ${WIDTH * WIDTH} columns`] : []),
      ...(example
        ? [
            `${foreign.length} of its cells ${foreign.length === 1 ? 'holds a block' : 'hold blocks'} that I leave alone, such as ${example}`,
          ]
        : []),
    ];
  }

  #stateAt(cell: Cell): State | undefined {
    const position = this.toWorld(cell);
    if (!this.#bot.world.getColumnAt(position)) return undefined;
    const { minY = 0, height = 256 } = this.#bot.game as { minY?: number; height?: number };
    if (position.y < minY || position.y >= minY + height) return { name: 'void', kind: Kind.barred };
    const id = this.#bot.world.getBlockStateId(position);
    if (!this.#states.has(id)) this.#states.set(id, this.#classify(position));
    return this.#states.get(id);
  }

  #classify(position: Vec3): State {
    const { name, shapes } = this.#bot.blockAt(position)!;
    if (name === AIR || name === 'cave_air') return { name: AIR, kind: Kind.air };
    if (colorOf(name)) return { name, kind: Kind.own };
    if (shapes.length === 0 && name && !NOT_TO_ENTER.test(name)) return { name, kind: Kind.soft };
    const isCube = shapes.length === 1 && shapes[0]!.join() === '0,0,0,1,1,1';
    return { name, kind: isCube && !INTERACTIVE.test(name) ? Kind.firm : Kind.barred };
  }
}

const hangs = (name: string) => /wall_|hanging|ladder|lever|button|vine|lichen|hook|lantern|bell|water|lava/.test(name);
