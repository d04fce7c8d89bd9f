import { EventEmitter } from 'node:events';
import test from 'ava';
import { TwoWorlds } from '#src/game/demo/two-worlds.js';

/** Like a real one, a world's `ended` rejects when its server stops, for whatever reason. */
function worlds(kinds, start) {
  const log = [];
  const open = (kind) => {
    log.push(`start ${kind}`);
    const stopped = new AbortController();
    const game = {
      events: new EventEmitter(),
      bot: kind,
      state: () => ({ kind }),
      reset: async () => log.push(`reset ${kind}`),
    };
    const ended = new Promise((_, reject) => stopped.signal.addEventListener('abort', () => reject(new Error(kind))));
    const close = async () => {
      log.push(`close ${kind}`);
      stopped.abort();
    };
    return { game, ended, close };
  };
  return { log, game: new TwoWorlds(open('classic'), kinds, start ?? (async (kind) => open(kind))) };
}

test('one world runs at a time, however quickly the page switches, and the page gets each bot', async (t) => {
  const { game, log } = worlds(['classic', 'open']);
  const bots = [];
  game.events.on('bot', (bot) => bots.push(bot));
  await Promise.all([game.switchWorld('open'), game.switchWorld('open'), game.reset([], { kind: 'classic' })]);
  t.deepEqual(log, ['start classic', 'close classic', 'start open', 'close open', 'start classic', 'reset classic']);
  t.deepEqual(bots, ['open', 'classic']);
  t.deepEqual(game.state(), { kind: 'classic', kinds: ['classic', 'open'] });
  t.is(await Promise.race([game.failed, game.close()]), undefined);
});

test('a world that the agent does not know is refused, and one that cannot start ends the demo', async (t) => {
  await t.throwsAsync(worlds(['classic']).game.switchWorld('open'), { message: /only the classic world/ });
  const { game } = worlds(['classic', 'open'], () => Promise.reject(new Error('port taken')));
  await t.throwsAsync(game.switchWorld('open'), { message: 'port taken' });
  await t.throwsAsync(game.failed, { message: 'port taken' });
});
