// What a right click does in vanilla: the facts are those of Pumpkin's and Paper's sources.
import { Vec3 } from 'vec3';
import type { Level } from './level.js';
import { canSurvive, hingeByNeighbours, otherPart } from './neighbours.js';
import {
  type Around,
  anticlockwise,
  axisOf,
  COMPASS,
  clockwise,
  DIRECTIONS,
  type Direction,
  facingOf,
  isReplaceable,
  type Properties,
  reverse,
  STEPS,
  type State,
} from './states.js';

export interface RightClick {
  position: Vec3;
  face: Direction;
  /** Within the clicked block. */
  cursor: Vec3;
  /** In degrees, as the protocol has them: yaw 0 is south and 90 west, and pitch 90 is down. */
  yaw: number;
  pitch: number;
  isSneaking: boolean;
  item?: string;
}

export interface Outcome {
  /** `open` is a container's window or the like, which changes no block. */
  kind: 'place' | 'toggle' | 'open' | 'full' | 'nothing';
  blocks: [Vec3, State][];
}

const OPENS_WINDOW =
  /chest$|furnace$|_table$|anvil$|shulker_box$|_bed$|_sign$|^(barrel|smoker|hopper|dispenser|dropper|loom|stonecutter|grindstone|brewing_stand|beacon|note_block)$/;
const BLOCK_OF_ITEM: Record<string, string> = { redstone: 'redstone_wire', wheat_seeds: 'wheat', string: 'tripwire' };

const compassOf = (yaw: number) => COMPASS[Math.floor(yaw / 90 + 0.5) & 3]!;

/** All six, from the one that the player looks most nearly in. */
function byGaze({ yaw, pitch }: RightClick): Direction[] {
  const [turn, tilt] = [(yaw * Math.PI) / 180, (pitch * Math.PI) / 180];
  const gaze = new Vec3(-Math.sin(turn) * Math.cos(tilt), -Math.sin(tilt), Math.cos(turn) * Math.cos(tilt));
  return DIRECTIONS.toSorted((a, b) => STEPS[b].dot(gaze) - STEPS[a].dot(gaze));
}

function chestPairing(name: string, click: RightClick, around: Around): Properties {
  const loneFacing = (side: Direction) =>
    around(side).name === name && around(side).properties.type === 'single' ? facingOf(around(side)) : undefined;
  const facing = reverse(compassOf(click.yaw));
  if (!click.isSneaking)
    return {
      facing,
      type:
        loneFacing(clockwise(facing)) === facing
          ? 'left'
          : loneFacing(anticlockwise(facing)) === facing
            ? 'right'
            : 'single',
    };
  // A player who sneaks joins only the chest whose side they click.
  const side = reverse(click.face);
  const other = axisOf(side) !== 'y' && loneFacing(side);
  if (!other || axisOf(other) === axisOf(side)) return { facing };
  return { facing: other, type: anticlockwise(other) === side ? 'right' : 'left' };
}

/** For a block that does not choose what to hang on. `hit` is the cursor within the new block's cell. */
function propertiesOf(
  { name, properties }: State,
  click: RightClick,
  hit: Vec3,
  isInPlace: boolean,
  around: Around,
): Properties {
  const { face } = click;
  const view = compassOf(click.yaw);
  const half = face === 'down' || (face !== 'up' && hit.y > 0.5) ? 'top' : 'bottom';
  if (name.endsWith('_slab')) return { type: half };
  if (name.endsWith('_stairs')) return { facing: view, half };
  if (name.endsWith('_trapdoor'))
    return axisOf(face) !== 'y' && !isInPlace
      ? { facing: face, half }
      : { facing: reverse(view), half: face === 'up' ? 'bottom' : 'top' };
  if (name.endsWith('_door')) {
    const isRightOfCentre = hit.offset(-0.5, 0, -0.5).dot(STEPS[clockwise(view)]) > 0;
    return { facing: view, hinge: hingeByNeighbours(view, around) ?? (isRightOfCentre ? 'right' : 'left') };
  }
  if (/^(trapped_)?chest$/.test(name)) return chestPairing(name, click, around);
  if (name.endsWith('_leaves')) return { persistent: 'true' };
  if (properties.axis) return { axis: axisOf(face) };
  if (name === 'hopper') return { facing: axisOf(face) === 'y' ? 'down' : reverse(face) };
  if (/^(end_rod|lightning_rod)$|shulker_box$|amethyst_(cluster|bud)$/.test(name)) return { facing: face };
  if (name === 'observer') return { facing: byGaze(click)[0]! };
  if (/^(barrel|dispenser|dropper|(sticky_)?piston)$/.test(name)) return { facing: reverse(byGaze(click)[0]!) };
  if (name.endsWith('anvil')) return { facing: clockwise(view) };
  return { facing: /_bed$|_fence_gate$|campfire$|^(bell|decorated_pot)$/.test(name) ? view : reverse(view) };
}

/** For a block that does: the name and properties that it would have on that side, if it can hang there at all. */
function hungOn({ name, properties }: State, side: Direction, { yaw }: RightClick): [string, Properties] | undefined {
  const isWall = axisOf(side) !== 'y';
  if (properties.face)
    return [
      name,
      isWall
        ? { face: 'wall', facing: reverse(side) }
        : { face: side === 'up' ? 'ceiling' : 'floor', facing: compassOf(yaw) },
    ];
  if (name.endsWith('lantern')) return isWall ? undefined : [name, { hanging: String(side === 'up') }];
  if (name === 'ladder' || name === 'tripwire_hook') return isWall ? [name, { facing: reverse(side) }] : undefined;
  if (isWall) return [name.replace(/(torch|sign|banner|skull|head)$/, 'wall_$1'), { facing: reverse(side) }];
  const rotation = Math.floor(((/(skull|head)$/.test(name) ? yaw : yaw + 180) * 16) / 360 + 0.5) & 15;
  return side === 'down' ? [name, { rotation: String(rotation) }] : undefined;
}

const CHOOSES_SIDE =
  /torch$|(?<!hanging)_sign$|_(banner|button|skull|head)$|^((soul_)?lantern|ladder|lever|grindstone|tripwire_hook)$/;

/** Whether a click with another slab of its kind makes this one double. */
function doubles(slab: State, { item, face, cursor }: RightClick, isClicked: boolean): boolean {
  const { type } = slab.properties;
  if (slab.name !== item || !item.endsWith('_slab') || type === 'double') return false;
  if (!isClicked) return true;
  return axisOf(face) === 'y' ? (face === 'up') === (type === 'bottom') : cursor.y > 0.5 === (type === 'bottom');
}

function place(level: Level, click: RightClick): Outcome {
  const { states } = level;
  const usual = states.named(BLOCK_OF_ITEM[click.item ?? ''] ?? click.item ?? '');
  if (!usual) return { kind: 'nothing', blocks: [] };
  const clicked = level.get(click.position);
  const isInPlace = isReplaceable(clicked) || doubles(clicked, click, true);
  const at = isInPlace ? click.position : click.position.plus(STEPS[click.face]);
  const old = level.get(at);
  if (doubles(old, click, isInPlace))
    return { kind: 'place', blocks: [[at, states.with(old, { type: 'double', waterlogged: 'false' })]] };
  if (!isReplaceable(old)) return { kind: 'full', blocks: [] };

  const around = level.around(at);
  const hit = click.position.plus(click.cursor).minus(at);
  const sides = isInPlace ? byGaze(click) : [reverse(click.face), ...byGaze(click)];
  const choices: ([string, Properties] | undefined)[] = CHOOSES_SIDE.test(usual.name)
    ? sides.map((side) => hungOn(usual, side, click))
    : [[usual.name, propertiesOf(usual, click, hit, isInPlace, around)]];
  const chosen = choices
    .flatMap((choice) =>
      choice ? states.with(states.named(choice[0])!, { ...choice[1], waterlogged: String(old.name === 'water') }) : [],
    )
    .find((state) => canSurvive(state, around));
  if (!chosen) return { kind: 'nothing', blocks: [] };

  const state = level.shaped(at, chosen);
  const second = otherPart(state);
  if (!second) return { kind: 'place', blocks: [[at, state]] };
  if (!isReplaceable(around(second))) return { kind: 'full', blocks: [] };
  const rest = states.with(state, { half: 'upper', part: 'head' });
  return {
    kind: 'place',
    blocks: [
      [at, state],
      [at.plus(STEPS[second]), rest],
    ],
  };
}

/** It changes nothing itself. */
export function rightClick(level: Level, click: RightClick): Outcome {
  const clicked = level.get(click.position);
  const { name, properties } = clicked;
  if (click.isSneaking && click.item) return place(level, click);
  if (OPENS_WINDOW.test(name) || /_button$|^lever$/.test(name)) return { kind: 'open', blocks: [] };
  if (!/door$|_fence_gate$/.test(name) || name.startsWith('iron_')) return place(level, click);
  const changes: Properties = { open: String(properties.open === 'false') };
  const view = compassOf(click.yaw);
  if (name.endsWith('_gate') && changes.open === 'true' && facingOf(clicked) === reverse(view)) changes.facing = view;
  return { kind: 'toggle', blocks: [[click.position, level.states.with(clicked, changes)]] };
}
