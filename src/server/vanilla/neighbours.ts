// What a block's neighbours do to it: whether it can stay, and how it joins them.
import {
  type Around,
  anticlockwise,
  axisOf,
  COMPASS,
  clockwise,
  covers,
  type Direction,
  facingOf,
  holdsCentre,
  isFullCube,
  isSturdy,
  type Properties,
  reverse,
  type State,
} from './states.js';

const SOIL = /^(grass_block|(coarse_|rooted_)?dirt|podzol|mycelium|farmland|moss_block|mud)$/;
const NEEDS_SOIL =
  /^((short_|tall_)?grass|(large_)?fern|dandelion|poppy|blue_orchid|allium|azure_bluet|\w+_tulip|oxeye_daisy|cornflower|lily_of_the_valley|sunflower|lilac|rose_bush|peony|(?!bamboo)\w+_sapling)$/;
const isPotted = (name: string) => name.startsWith('potted_');

/** Where the rest of a door, a tall plant or a bed is. */
export function otherPart(state: State): Direction | undefined {
  const { half, part } = state.properties;
  if (half === 'lower' || half === 'upper') return half === 'lower' ? 'up' : 'down';
  return part ? (part === 'foot' ? facingOf(state) : reverse(facingOf(state))) : undefined;
}

/** The neighbour that holds the block, and whether a block is good for that. */
export function holderOf(state: State): [Direction, (holder: State) => boolean] | undefined {
  const { name, properties } = state;
  const sturdy = (side: Direction): [Direction, (holder: State) => boolean] => [
    side,
    (holder) => isSturdy(holder, reverse(side)),
  ];
  const hasBody = (holder: State) => holder.boxes.length > 0 || /_sign$|_banner$|_plate$/.test(holder.name);
  if (isPotted(name) || properties.half === 'upper') return undefined;
  if (/wall_torch$|^ladder$|^tripwire_hook$/.test(name)) return sturdy(reverse(facingOf(state)));
  if (/_wall_(sign|banner)$/.test(name)) return [reverse(facingOf(state)), hasBody];
  if (/_button$|^lever$/.test(name))
    return sturdy(properties.face === 'wall' ? reverse(facingOf(state)) : properties.face === 'floor' ? 'down' : 'up');
  if (properties.hanging === 'true') return ['up', (holder) => holdsCentre(holder, 'down')];
  if (/torch$|^(soul_)?lantern$|_pressure_plate$|candle$/.test(name))
    return ['down', (holder) => holdsCentre(holder, 'up')];
  if (/_door$|rail$|^(redstone_wire|repeater|comparator|snow)$/.test(name)) return sturdy('down');
  if (/(?<!hanging)_sign$|_banner$/.test(name)) return ['down', hasBody];
  if (name.endsWith('_carpet')) return ['down', (holder) => holder.name !== 'air'];
  return NEEDS_SOIL.test(name) ? ['down', (holder) => SOIL.test(holder.name)] : undefined;
}

export function canSurvive(state: State, around: Around): boolean {
  const [side, holds] = holderOf(state) ?? [];
  return !side || holds!(around(side));
}

const NEVER_JOINED = /_leaves$|pumpkin$|shulker_box$|^(barrier|jack_o_lantern|melon)$/;
const isPane = (name: string) => /_pane$|_bars$/.test(name);

function joins({ name }: State, other: State, side: Direction): boolean {
  if (!NEVER_JOINED.test(other.name) && isSturdy(other, reverse(side))) return true;
  if (other.name.endsWith('_fence_gate')) return !isPane(name) && axisOf(facingOf(other)) !== axisOf(side);
  if (!name.endsWith('_fence')) return isPane(other.name) || other.name.endsWith('_wall');
  return other.name.endsWith('_fence') && (name === 'nether_brick_fence') === (other.name === 'nether_brick_fence');
}

/** The point, as x and z, that a block above must cover to make that side of a wall tall. */
const WALL_ENDS: Record<string, number[]> = {
  north: [0.5, 0.01],
  south: [0.5, 0.99],
  west: [0.01, 0.5],
  east: [0.99, 0.5],
};

function wallShape(wall: State, around: Around): Properties {
  const above = around('up');
  const heightOf = (side: Direction) =>
    !joins(wall, around(side), side) ? 'none' : covers(above, 'down', [WALL_ENDS[side]!, [0.5, 0.5]]) ? 'tall' : 'low';
  const [south, west, north, east] = COMPASS.map(heightOf) as [string, string, string, string];
  const isThrough = (north === 'none') === (south === 'none') && (east === 'none') === (west === 'none');
  const isTallThrough = (north === 'tall' && south === 'tall') || (east === 'tall' && west === 'tall');
  const bearsSomething = /torch$|_sign$|_banner$|_plate$/.test(above.name) || covers(above, 'down', [[0.5, 0.5]]);
  const hasPost =
    (above.name.endsWith('_wall') && above.properties.up === 'true') ||
    !isThrough ||
    (north === 'none' && east === 'none') ||
    (!isTallThrough && bearsSomething);
  return { south, west, north, east, up: String(hasPost) };
}

function stairShape(stairs: State, around: Around): string {
  const facing = facingOf(stairs);
  const facingAt = (side: Direction) => {
    const other = around(side);
    return other.name.endsWith('_stairs') && other.properties.half === stairs.properties.half
      ? facingOf(other)
      : undefined;
  };
  const isAcross = (other?: Direction): other is Direction => other !== undefined && axisOf(other) !== axisOf(facing);
  const hand = (other: Direction) => (other === anticlockwise(facing) ? 'left' : 'right');
  const [ahead, behind] = [facingAt(facing), facingAt(reverse(facing))];
  // A stair that continues a straight run does not turn.
  if (isAcross(ahead) && facingAt(reverse(ahead)) !== facing) return `outer_${hand(ahead)}`;
  return isAcross(behind) && facingAt(behind) !== facing ? `inner_${hand(behind)}` : 'straight';
}

const partnerSide = (chest: State) => (chest.properties.type === 'left' ? clockwise : anticlockwise)(facingOf(chest));

function chestType(chest: State, other: State, side: Direction): Properties {
  const { type, facing } = chest.properties;
  if (other.name !== chest.name) return type !== 'single' && partnerSide(chest) === side ? { type: 'single' } : {};
  const isAsked =
    other.properties.type !== 'single' && other.properties.facing === facing && partnerSide(other) === reverse(side);
  return type === 'single' && isAsked ? { type: other.properties.type === 'left' ? 'right' : 'left' } : {};
}

/** The properties that follow from the neighbour on that side. Undefined if the block breaks. */
export function afterNeighbour(state: State, side: Direction, around: Around): Properties | undefined {
  const { name } = state;
  const other = around(side);
  const isLevel = axisOf(side) !== 'y';
  if (otherPart(state) === side)
    return other.name === name && otherPart(other) === reverse(side) ? { open: other.properties.open! } : undefined;
  if (holderOf(state)?.[0] === side && !canSurvive(state, around)) return undefined;
  if (name.endsWith('_stairs')) return isLevel ? { shape: stairShape(state, around) } : {};
  if (name.endsWith('_fence') || isPane(name)) return isLevel ? { [side]: String(joins(state, other, side)) } : {};
  if (name.endsWith('_wall')) return side === 'down' ? {} : wallShape(state, around);
  if (name.endsWith('_fence_gate') && isLevel && axisOf(side) !== axisOf(facingOf(state)))
    return { in_wall: String([other, around(reverse(side))].some((post) => post.name.endsWith('_wall'))) };
  if (/^(trapped_)?chest$/.test(name)) return isLevel ? chestType(state, other, side) : {};
  return side === 'up' && 'snowy' in state.properties ? { snowy: String(/^snow(_block)?$/.test(other.name)) } : {};
}

/** A door swings away from the fuller wall, and pairs with a door beside it. Undefined where the cursor decides. */
export function hingeByNeighbours(facing: Direction, around: Around): 'left' | 'right' | undefined {
  const [left, right] = [anticlockwise(facing), clockwise(facing)];
  const fullness = (side: Direction) => [around(side), around(side, 'up')].filter(isFullCube).length;
  const hasDoor = (side: Direction) => around(side).name.endsWith('_door') && around(side).properties.half === 'lower';
  if ((hasDoor(left) && !hasDoor(right)) || fullness(right) > fullness(left)) return 'right';
  return (hasDoor(right) && !hasDoor(left)) || fullness(left) > fullness(right) ? 'left' : undefined;
}
