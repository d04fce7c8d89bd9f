// A refereed server with Mason on it, for the tests that need a world.
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { shift } from '#agent/world/cell.js';
import { startGame } from '#src/game/start-game.js';
import { connect } from '#src/minecraft/connection/connect.js';
import { until } from '#src/minecraft/connection/wait.js';
import { EmbeddedServer } from '#src/server/embedded.js';
import { scriptedAgent } from './scripted-agent.js';

const DEADLINE = { ms: 90_000 };

/** A fresh ASKMASON_HOME, removed when the test file ends. */
export function temporaryHome() {
  const home = mkdtempSync(join(tmpdir(), 'askmason-'));
  process.once('exit', () => rmSync(home, { recursive: true, force: true }));
  process.env.ASKMASON_HOME = home;
  return home;
}

export async function eventually(emitter, event, condition) {
  if (!(await until(emitter, event, condition, DEADLINE))) throw new Error(`This never came true: ${condition}`);
}

/** A second client. `heard` holds the chat as it saw it. */
export async function joinAs(name, { host, port, version }) {
  const link = await connect({ host, port, version, username: name });
  const { bot } = link;
  const heard = [];
  const events = new EventEmitter();
  bot.on('messagestr', (line) => events.emit('line', heard.push(line)));
  let read = 0;
  /** The next line that matches, after those that it has returned. */
  const hears = async (pattern) => {
    const find = () => heard.findIndex((line, index) => index >= read && pattern.test(line));
    await eventually(events, 'line', () => find() >= 0).catch(() => {
      throw new Error(`${name} never heard ${pattern}, only:\n${heard.slice(read).join('\n')}`);
    });
    read = find() + 1;
    return heard[read - 1];
  };
  return { name, bot, heard, hears, close: link.close };
}

export class World {
  players = [];

  /** With a `size`, it is the open world. */
  static async open({ server: serverSettings, home = temporaryHome(), ...settings } = {}) {
    const world = new World();
    world.home = home;
    world.server = await EmbeddedServer.start({ size: settings.size, ...serverSettings });
    world.agent = scriptedAgent();
    world.log = [];
    world.settings = settings;
    await world.startMason();
    return world;
  }

  async startMason() {
    const { host, port, origin } = this.server;
    this.running = await startGame(
      { host, port, username: 'Mason' },
      {
        agent: this.agent,
        origin,
        architects: ['Alex'],
        pauseMs: 0,
        firstPauseMs: 100,
        journalFolder: join(this.home, 'journal'),
        stage: (blocks, at, zone) => this.server.stage(blocks, at, zone),
        onSpawn: this.settings.isOperator ? (name) => this.server.call('makeOperator', name) : undefined,
        log: (line) => this.log.push(line),
        ...this.settings,
      },
    );
    this.game = this.running.game;
    await this.game.settled();
  }

  /** A new process would know only what the journal holds. A crash leaves the build under way open. */
  async restartMason({ crash = false } = {}) {
    if (crash) this.game.bot.end();
    if (crash) await this.until(({ activity }) => activity === 'disconnected');
    await this.running.close();
    await this.startMason();
  }

  /** Mason's lines since the last reset. */
  get replies() {
    return this.game.state().chat.flatMap(({ role, text }) => (role === 'builder' ? [text] : []));
  }

  /** Says the lines on the page, and gives Mason's last reply once it has nothing more to do. */
  async tell(...lines) {
    for (const text of lines) this.game.say({ text });
    await this.game.settled(AbortSignal.timeout(DEADLINE.ms));
    return this.replies.at(-1);
  }

  until(condition) {
    return eventually(this.game.events, 'change', () => condition(this.game.state()));
  }

  /** Checked on each of Mason's ticks. */
  untilBot(condition) {
    const { bot } = this.game;
    return eventually(bot, 'physicsTick', () => condition(bot));
  }

  at(cell) {
    return shift(this.server.origin, cell);
  }

  /** What the server holds, anywhere in the world, as sorted "x,y,z,name" in the zone's coordinates. */
  async blocks() {
    const changes = await this.server.call('changes');
    return changes.map(([x, y, z, name]) => `${shift([x, y, z], this.server.origin, -1)},${name}`).sort();
  }

  /** Builds by hand, and waits until Mason has seen it. */
  async setBlocks(blocks) {
    const placed = blocks.map(([x, y, z, name]) => [...this.at([x, y, z]), name]);
    await this.server.call('setBlocks', placed);
    const [x, y, z, name] = placed.at(-1);
    await this.untilBot((bot) => bot.blockAt(bot.entity.position.clone().set(x, y, z))?.name === name.split('[')[0]);
  }

  /** Players are operators, whom no server kicks for talking fast. */
  async join(name) {
    const player = await joinAs(name, this.server);
    this.players.push(player);
    await this.server.call('makeOperator', name);
    await this.untilBot((bot) => bot.players[name]?.entity);
    return player;
  }

  /** Puts a player in the middle of a cell, and waits until Mason has seen them there. */
  async move(name, cell) {
    const [x, y, z] = shift(this.at(cell), [0.5, 0, 0.5]);
    const { bot } = this.game;
    const moved = name === bot.username && once(bot, 'forcedMove');
    await this.server.call('teleport', name, [x, y, z]);
    if (moved) return moved;
    const isThere = ({ position }) => Math.hypot(position.x - x, position.z - z) < 0.1;
    await this.untilBot((bot) => bot.players[name]?.entity && isThere(bot.players[name].entity));
  }

  async close() {
    for (const player of this.players) player.close();
    await this.running.close();
    await this.server.close();
  }
}

/** One world for a file of serial tests. Each test starts from an empty zone, and must end with no violation. */
export function shareWorld(test, settings) {
  const shared = {};
  test.serial.before(async () => {
    shared.world = await World.open(settings);
  });
  test.beforeEach(async (t) => {
    t.context.world = shared.world;
    await shared.world.game.stage([], { isNewGame: true });
    shared.world.agent.turns.length = 0;
  });
  test.afterEach(async (t) => t.deepEqual(await shared.world.server.call('violations'), []));
  test.after.always(() => shared.world?.close());
  return shared;
}
