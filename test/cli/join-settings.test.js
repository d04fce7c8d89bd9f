import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { joinSettings } from '#src/cli/join-settings.js';
import { packagePath } from '#src/package-path.js';
import { temporaryHome } from '../game/world.js';

const home = temporaryHome();
const ENOUGH = { zone: '1,-60,3', architect: ['Alex'] };
let files = 0;

function configOf(text) {
  const file = join(home, `config-${files++}.json`);
  writeFileSync(file, text);
  return file;
}

test('a zone and an architect are enough', (t) => {
  t.like(joinSettings(ENOUGH, {}), {
    host: 'localhost',
    port: 25_565,
    zone: [1, -60, 3],
    username: 'Mason',
    material: 'wool',
    anyone: false,
  });
});

test('an architect alone is enough, and a size can be written in several ways', (t) => {
  t.like(joinSettings({ architect: ['Alex'] }, {}), { zone: undefined, size: undefined, place: 'hand' });
  for (const size of ['49x40x33', '49 X 40 X 33', '49×40×33', '49,40,33', [49, 40, 33]])
    t.like(joinSettings({ config: configOf(JSON.stringify({ size, place: 'auto', anyone: true })) }, {}), {
      size: [49, 40, 33],
      place: 'auto',
    });
});

test('the config file of release 327f4b1 opens whole', (t) => {
  const config = packagePath('test/fixtures/released/327f4b1/home/config.json');
  const { configVersion, chatPattern, ...stored } = JSON.parse(readFileSync(config, 'utf8'));
  const settings = joinSettings({ config }, {});
  t.like(settings, { ...stored, size: undefined });
  t.is(settings.chatPattern.source, `^(?:${chatPattern})$`);
});

test('a flag wins over a variable, and that over the file', (t) => {
  const config = configOf(
    '\uFEFF{\r\n"configVersion": 1, "host": "file", "port": 1, "material": "Concrete", "zone": [0, 64, 0], "architect": "Alex, Sam"}',
  );
  const settings = joinSettings({ config, host: 'flag' }, { ASKMASON_HOST: 'variable', ASKMASON_PORT: '2' });
  t.like(settings, { host: 'flag', port: 2, material: 'concrete', zone: [0, 64, 0], architect: ['Alex', 'Sam'] });
});

test('naming an architect closes a door that the file left open, and "false" is false', (t) => {
  t.false(joinSettings({ ...ENOUGH, config: configOf('{"anyone": true}') }, {}).anyone);
  t.throws(() => joinSettings({ zone: '0 64 0' }, { ASKMASON_ANYONE: 'false' }), {
    message: /^Nobody may give orders/,
  });
});

test('a chat pattern must match the whole line', (t) => {
  const { chatPattern } = joinSettings({ ...ENOUGH, chatPattern: String.raw`(?<name>\w+) \| (?<text>.*)` }, {});
  t.deepEqual([chatPattern.test('Alex | undo'), chatPattern.test('<Sam> Alex | undo')], [true, false]);
});

test('a login line comes from a variable or the file, and no error shows it', (t) => {
  t.is(joinSettings(ENOUGH, { ASKMASON_LOGIN_LINE: '/login hunter2' }).loginLine, '/login hunter2');
  for (const [text, message] of [
    ['{"loginLine": "login hunter2"}', /^"loginLine" in .* is not valid; give one command/],
    ['{"loginLine": "/login hunter2\\nhello"}', /is not valid; give one command/],
    [`{"loginLine": '/l hunter2'}`, /is not valid JSON/],
  ]) {
    const error = t.throws(() => joinSettings({ ...ENOUGH, config: configOf(text) }, {}), { message });
    t.notRegex(error.message, /hunt/);
  }
});

for (const [flags, message] of [
  [{ size: '33x32' }, '--size is "33x32"; give width, height and depth, as in 33x32x33'],
  [{ size: '32x32x32' }, /^--size is "32x32x32"; .*must be odd.*try 33 x 32 x 33$/],
  [{ config: configOf('{"size": [99, 9, 99]}') }, /^"size" in .* is \[99,9,99\]; a zone is from .* to 65 x 64 x 65/],
  [{ zone: '1,2' }, /^--zone is "1,2"; give x,y,z/],
  [{ zone: '1.5,2,3' }, /^--zone is "1.5,2,3"; give x,y,z in whole numbers/],
  [{ port: '70000' }, '--port is "70000"; give a whole number from 1 to 65535'],
  [
    { host: 'example.org:25566' },
    /^--host is "example.org:25566"; give a host name or address, and the port with --port$/,
  ],
  [{ material: 'glass' }, /^--material is "glass"; expected one of wool, concrete, terracotta/],
  [{ chatPattern: '(.*)' }, /^--chat-pattern is "\(\.\*\)"; give a regular expression with the groups/],
  [{ chatPattern: '(?<name>(?<text>' }, /Unterminated group/],
  [{ username: 'me@example.org' }, 'me@example.org is no player name; add --auth microsoft to sign in with it'],
  [{ config: join(home, 'missing.json') }, /missing\.json does not exist/],
  [{ config: configOf('{"prot": 1}') }, /has the unknown setting "prot"; use host, port/],
  [{ config: configOf('{"configVersion": 2}') }, /has configVersion 2, not 1; use a newer askmason$/],
  [{ config: configOf('{"version": 1.2}') }, /^"version" in .* is 1.2; give a Minecraft version/],
  [{ config: configOf('[]') }, /is not a JSON object/],
])
  test(`bad input is one line: ${message}`, (t) => {
    t.throws(() => joinSettings({ ...ENOUGH, ...flags }, {}), { name: 'InputError', message });
  });
