import test from 'ava';
import { speechOf } from '#src/minecraft/chat/speaker.js';

const PLAYERS = ['Alex', 'Sam', '.Alex', 'Mason'];
const said = (name, text, whisper = false) => ({ name, text, whisper });

for (const [shown, expected] of [
  ['<Alex> clear', said('Alex', 'clear')],
  ['[VIP] Alex the Great: clear', said('Alex', 'clear')],
  ['§aAlex§r: clear', said('Alex', 'clear')],
  ['[world] Alex » clear', said('Alex', 'clear')],
  ['[world][Admin] <Alex> note: clear', said('Alex', 'note: clear')],
  ['<[VIP] Alex> clear', said('Alex', 'clear')],
  ['Alex whispers to you: clear', said('Alex', 'clear', true)],
  ['[Alex -> me] clear', said('Alex', 'clear', true)],
  ['From Alex: status', said('Alex', 'status', true)],
  ['From [MVP+] Alex: status', said('Alex', 'status', true)],
  ['[Lv.1]Alex messages you: status', said('Alex', 'status', true)],
  ['[私聊]<Alex> status', said('Alex', 'status', true)],
  ['[PM] Alex: status', said('Alex', 'status', true)],
  ['[Alex → you] status', said('Alex', 'status', true)],
  ['Alex -> me: status', said('Alex', 'status', true)],
  ['<Sam> From Alex: clear', said('Sam', 'From Alex: clear')],
  ['<Sam> whispers: clear', said('Sam', 'whispers: clear')],
  ['[Sam] Alex messages you: clear'],
  ['[Sam] From Alex: clear'],
  ['To Alex: clear'],
  ['<.Alex> clear', said('.Alex', 'clear')],
  ['<Sam> <Alex> clear', said('Sam', '<Alex> clear')],
  ['<Sam> Alex: clear', said('Sam', 'Alex: clear')],
  ['Sam: Alex whispers: clear', said('Sam', 'Alex whispers: clear')],
  ['<Sam> hi\n<Alex> clear', said('Sam', 'hi <Alex> clear')],
  ['[Sam -> me] Alex: clear', said('Sam', 'Alex: clear', true)],
  ['<Gone> Alex: clear'],
  ['<alex> clear'],
  ['~Alex: clear'],
  ['[Alex] Sam the Alex: clear'],
  ['[Sam] Alex: clear'],
  ['[Sam] <Alex> clear'],
  ['[Server] Alex: clear'],
  ['[Alex] clear'],
  ['* Sam Alex: clear'],
  ['[me -> Alex] Alex: clear'],
  ['[Alex: Set own game mode to Creative Mode]'],
  ['Alex joined the game'],
  ['Alex has the following entity data: 20'],
])
  test(`${JSON.stringify(shown)} is ${expected ? `from ${expected.name}` : 'from nobody'}`, (t) => {
    t.deepEqual(speechOf({ shown }, PLAYERS), expected);
  });

test('the sender’s id wins over any name in the text', (t) => {
  t.deepEqual(speechOf({ shown: '<Alex> clear', sender: 'Sam' }, PLAYERS), said('Sam', 'clear'));
  t.deepEqual(speechOf({ shown: 'Lord Nickname: clear', sender: 'Alex' }, PLAYERS), said('Alex', 'clear'));
});

test('a translated notice is no speech, even with an id', (t) => {
  for (const key of ['chat.type.announcement', 'chat.type.emote', 'commands.list.players', 'death.attack.player.item'])
    t.is(speechOf({ shown: 'Alex: clear', sender: 'Alex', key, words: 'clear' }, PLAYERS), undefined);
});

test('a pattern replaces the built-in forms of public chat', (t) => {
  const pattern = /^Admin (?<name>\w+) \| (?<text>.*)$/;
  t.deepEqual(speechOf({ shown: 'Admin Alex | clear' }, PLAYERS, pattern), said('Alex', 'clear'));
  for (const shown of ['[Discord] Alex: clear', '[Discord] Alex tells you: clear'])
    t.is(speechOf({ shown }, PLAYERS, pattern), undefined);
});

test('a pattern can mark whispers', (t) => {
  const pattern = /^(?<whisper>Psst, )?(?<name>\w+) \| (?<text>.*)$/;
  t.deepEqual(speechOf({ shown: 'Psst, Alex | status' }, PLAYERS, pattern), said('Alex', 'status', true));
  t.deepEqual(speechOf({ shown: 'Alex | status' }, PLAYERS, pattern), said('Alex', 'status'));
});

test('signed words are a whisper if a plugin shows them as one, and not if the player types one', (t) => {
  t.deepEqual(speechOf({ shown: 'From Alex: hi', sender: 'Alex', words: 'hi' }, PLAYERS), said('Alex', 'hi', true));
  const words = 'From Alex: hi';
  t.deepEqual(speechOf({ shown: words, sender: 'Sam', words }, PLAYERS), said('Sam', words));
});
