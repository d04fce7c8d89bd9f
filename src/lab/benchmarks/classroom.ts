import { monitorEventLoopDelay } from 'node:perf_hooks';
import type { Agent } from '../../../agent/dialog/decision.js';
import { shift } from '../../../agent/world/cell.js';
import { COLORS } from '../../../agent/world/classic.js';
import { type Block, Grid } from '../../../agent/world/grid.js';
import { seatsOf } from '../../game/classroom.js';
import { startGame } from '../../game/start-game.js';
import { connect } from '../../minecraft/connection/connect.js';
import { until } from '../../minecraft/connection/wait.js';
import { EmbeddedServer } from '../../server/embedded.js';
import type { Session } from '../../shutdown.js';

export interface ClassroomResult {
  turns: number;
  /** Zones that hold exactly what their own architect asked for. */
  rightZones: number;
  /** Lines that reached a bot from another zone's architect. */
  strayLines: number;
  disconnects: number;
  /** What the bots did that a vanilla server refuses. */
  violations: number;
  /** The longest that the bots' thread was held up, during which no keep-alive could be answered. */
  longestStallMs: number;
}

const CORNERS = { northwest: [-5, -5], northeast: [5, -5], southeast: [5, 5], southwest: [-5, 5] } as const;
const DEADLINE_MS = 180_000;

/** No two zones get the same instruction in a round, up to 18 zones. */
function orderOf(zone: number, round: number): { text: string; blocks: Block[] } {
  const [corner, [x, z]] = Object.entries(CORNERS)[round]!;
  const color = COLORS[(zone + round) % COLORS.length]!;
  const height = 2 + (Math.floor(zone / COLORS.length) % 3);
  return {
    text: `build a ${color} tower ${height} high in the ${corner} corner`,
    blocks: Array.from({ length: height }, (_, y) => [x, y, z, color]),
  };
}

/** A bot and an architect's client in each zone. All architects speak at once, and every bot obeys anyone near it. */
export async function runClassroom(
  agent: Agent,
  zones: number,
  rounds: number,
  { keep, signal }: Session,
): Promise<ClassroomResult> {
  const server = keep(await EmbeddedServer.start());
  const address = { host: server.host, port: server.port, version: server.version };
  const deadline = { ms: DEADLINE_MS, signal };
  let disconnects = 0;
  const desks = [];
  for (const [index, { username, origin }] of seatsOf({ username: 'Mason', origin: server.origin }, zones).entries()) {
    const { game } = keep(await startGame({ ...address, username }, { agent, origin, architects: 'anyone' }, signal));
    const { bot: pupil } = keep(await connect({ ...address, username: `Pupil${index + 1}` }, signal));
    const stand = shift(origin, [0, 0, 9]);
    await server.call('teleport', pupil.username, stand);
    await server.call('teleport', username, shift(origin, [2, 0, 9]));
    for (const bot of [game.bot!, pupil]) bot.once('end', () => void disconnects++);
    await until(
      game.bot!,
      'physicsTick',
      () => Math.abs((game.bot?.players[pupil.username]?.entity?.position.z ?? Number.NaN) - stand[2]) < 2,
      deadline,
    );
    await game.settled(signal);
    desks.push({ game, pupil, wanted: [] as Block[] });
  }

  const stalls = monitorEventLoopDelay();
  stalls.enable();
  for (let round = 0; round < rounds; round++)
    await Promise.all(
      desks.map(async ({ game, pupil, wanted }, zone) => {
        const { text, blocks } = orderOf(zone, round);
        wanted.push(...blocks);
        pupil.chat(text);
        await until(game.events, 'change', () => game.state().chat.some((line) => line.text === text), deadline);
        await game.settled(signal);
      }),
    );
  stalls.disable();
  const states = desks.map(({ game, pupil, wanted }) => ({ ...game.state(), pupil, wanted }));
  return {
    turns: zones * rounds,
    rightZones: states.filter(({ blocks, wanted }) => new Grid(blocks).key() === new Grid(wanted).key()).length,
    strayLines: states.flatMap(({ chat, pupil }) =>
      chat.filter(({ role, name }) => role === 'architect' && name !== pupil.username),
    ).length,
    disconnects,
    violations: (await server.call('violations')).filter(({ player }) => player.startsWith('Mason')).length,
    longestStallMs: Math.round(stalls.max / 1e6),
  };
}
