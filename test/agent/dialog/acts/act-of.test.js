// All wordings are model-written.
import test from 'ava';
import { actOf, leavesChoice } from '#agent/dialog/acts/act-of.js';
import { place, remove } from '../../../turns.js';

const OFFER = { question: 'yes-no' };
const WHICH = { question: 'which' };
const SAVED = { saved: ['Big Barn', 'hut'] };
const MOVED = { last: { actions: [remove(0, 0, 0), place(1, 0, 0)] } };
const PLACED = { last: { actions: [place(1, 0, 0)] } };
const query = (about, subject) => ({ kind: 'query', about, ...(subject && { subject }) });

const WORDINGS = [
  [{ kind: 'yes', isWeak: false }, OFFER, 'Yes, please!|yep|sure, go ahead|yes, overwrite|overwrite it|do it|👍|yesss'],
  [{ kind: 'yes', isWeak: true }, OFFER, "ok|sounds good|perfect, thanks|that's fine"],
  [{ kind: 'no' }, OFFER, "nope|no thanks|nah, not that|that's not what I meant|don't|no, keep it|noooo"],
  [
    { kind: 'instead', text: 'just one row', isFresh: false },
    OFFER,
    'no, just one row|No just one row|nope. just one row',
  ],
  [
    { kind: 'instead', text: 'build a wall', isFresh: true },
    OFFER,
    'forget it and build a wall|never mind, build a wall',
  ],
  [
    { kind: 'stop' },
    {},
    'wait, stop!|cancel|stop it|STOP STOP|please stop building|actually forget it|nvm|abort|no, stop|stop building the tower|cancel the wall',
  ],
  [{ kind: 'neither' }, WHICH, "neither, keep them|no, keep them both|nah they can stay|don't touch either of them"],
  [{ kind: 'save', name: 'home' }, {}, 'can you save it, call it home|save this. name it home'],
  [query('zone'), {}, 'nvm. how big is your zone|looks odd to me. btw how big is the plot?'],
  [query('count', 'chimneys'), {}, 'how many chimneys|how many chimneys in total?'],
  [{ kind: 'undo', steps: 1 }, {}, 'go back one more step|i was only asking! ctrl z'],
  [{ kind: 'undo', steps: 1 }, MOVED, 'WHAT. you wrecked it!! bring it back'],
  [{ kind: 'save', name: 'home' }, {}, 'phew. save this as home'],
  [{ kind: 'clear' }, {}, 'ok lets start over, wipe everything'],
  [{ kind: 'help' }, {}, 'hi there, what can you do?'],
  [{ kind: 'talk', about: 'praise' }, {}, 'oh thats cute, i like the roof'],
  [{ kind: 'stop' }, OFFER, 'no leave it where it is|not yet|no, not now|maybe later|stop task'],
  [
    { kind: 'talk', about: 'leave' },
    {},
    "keep the tree|the wall stays|don't touch the stone roof|leave the windows alone|i never said remove anything|no need to remove it",
  ],
  [{ kind: 'stop' }, { isBuilding: true }, 'wait|hold on!|no no no|stop, that is far too big'],
  [
    { kind: 'undo', steps: 1 },
    {},
    "undo|undo again|oops, take that back|that's wrong, undo it|can you revert the last change?|go back|udno|put it back how it was",
  ],
  [{ kind: 'undo', steps: 2 }, {}, 'undo twice|undo the last two steps|undo 2|undo x2'],
  [{ kind: 'undo', steps: 1 }, MOVED, 'move it back|put it back'],
  [{ kind: 'back' }, PLACED, 'move it back|no, move that back|change it back'],
  [
    { kind: 'redo', steps: 1 },
    {},
    'redo|redo it|redo that|Redo that please|re-do|undo the undo|actually, redo the last step',
  ],
  [{ kind: 'save', name: undefined }, {}, "save|save my build|can you save this?|save it please|let's save our work"],
  [
    { kind: 'save', name: 'My Hut', overwrite: false },
    {},
    'save as My Hut|save this as "My Hut"|Save it and call it My Hut.',
  ],
  [{ kind: 'save', name: 'hut', overwrite: true }, SAVED, 'save as hut, overwrite|save over hut|overwrite hut'],
  [
    { kind: 'load', name: 'hut' },
    SAVED,
    'load hut|load my hut|please load the hut schematic|open my hut|bring back the hut',
  ],
  [{ kind: 'load', name: 'Big Barn' }, SAVED, 'load Big Barn|load the build called Big Barn|restore Big Barn'],
  [{ kind: 'load', name: undefined }, {}, 'load|load my build|load a schematic'],
  [{ kind: 'name', name: 'Sea View' }, { question: 'name' }, 'Sea View|call it Sea View|"Sea View"'],
  [{ kind: 'trust', name: 'Alex_2' }, {}, 'trust Alex_2|please listen to Alex_2|let Alex_2 build too'],
  [{ kind: 'untrust', name: 'Alex' }, {}, "untrust Alex|don't trust Alex anymore|stop listening to Alex"],
  [{ kind: 'clear' }, {}, 'clear|clear everything|wipe the zone|start over|reset'],
  [{ kind: 'continue' }, { isStopped: true }, 'continue|carry on|ok keep going|finish it'],
  [{ kind: 'help' }, {}, 'help|?|what can you do?|how does this work|show me the commands'],
  [{ kind: 'status' }, {}, 'status|what are you doing?|are you done yet'],
  [{ kind: 'why' }, {}, 'why?|why did you ask|why did you do that|how come'],
  [{ kind: 'pick', plan: 1 }, WHICH, 'plan 2|Plan B|b|the second option|go with plan two|option b please'],
  [{ kind: 'both' }, WHICH, 'both|both of them|all of them|on both towers|each one'],
  [{ kind: 'neither' }, WHICH, 'neither|none of them|no, neither one'],
  [{ kind: 'choose' }, WHICH, "you pick|up to you|either one|I don't care|whichever"],
  [{ kind: 'come' }, {}, 'come here|Mason, come over here|come to me'],
  [{ kind: 'zone here' }, {}, "zone here|build here|let's build right here|move the zone here"],
  [{ kind: 'show zone' }, {}, "show the zone|show me the zone's edge|where can you build?"],
  [{ kind: 'unable' }, {}, 'follow me|give me diamonds|can you kill that zombie|dance'],
  [{ kind: 'talk' }, {}, 'hi|thanks a lot!|nice job|good morning Mason|lol|hold on|perfect'],
  [query('last'), {}, 'what did you just build?|what have you done|what just happened'],
  [
    query('height', 'the tower'),
    {},
    "how tall is the tower?|what's the height of the tower|tell me how high the tower is",
  ],
  [query('count', 'that'), {}, 'how many blocks is that?|how many blocks are in that|how many blocks did that take'],
  [query('count', 'red blocks'), {}, 'how many red blocks are there?|how many red blocks'],
  [query('material', 'the roof'), {}, 'what is the roof made of?|what colour is the roof'],
  [
    { kind: 'undo', steps: 1 },
    {},
    "that's ugly, undo|undo please, wrong spot|take back what you just did|cancel the last step|go back to the previous version",
  ],
  [{ kind: 'redo', steps: 1 }, {}, 'redo the tower|I liked it, redo|no wait, redo, I liked it|redo what I undid'],
  [
    { kind: 'stop' },
    { isBuilding: true },
    'wrong place, stop|that is far too big stop|cut it out|no not there|wait what are you doing|hold on a sec',
  ],
  [
    { kind: 'yes', isWeak: false },
    OFFER,
    "yes clear it|yes, load it|yeah remove them|sure, dig it up|ok go ahead and change them|I'd love that",
  ],
  [{ kind: 'save', name: 'hut 2' }, OFFER, 'no, save it as hut 2|wait, save as hut 2 first|call it hut 2 and save it'],
  [{ kind: 'save', name: undefined }, OFFER, 'save it first|no save first|make a backup'],
  [{ kind: 'load', name: 'hut' }, SAVED, 'bring my hut back|go back to my saved hut'],
  [{ kind: 'continue' }, { isStopped: true }, 'finish the house|continue the wall'],
  [{ kind: 'both' }, WHICH, 'why not both|put it on both|all three towers|one on each|I meant both'],
  [{ kind: 'pick', plan: 1 }, WHICH, "plan B looks right|I'd like plan b|it's plan 2|the b one"],
  [{ kind: 'choose' }, OFFER, "do what you want|you pick the size|I'll leave it to you|the default is fine"],
  [{ kind: 'unable' }, {}, 'come with me|come follow me|get out of the way|go get some wood'],
  [query('height', 'it'), {}, "how tall?|what's its height|how tall's it"],
  [query('count', 'windows of the hut'), {}, 'how many windows does the hut have?|how many windows are in the hut'],
  [query('other'), {}, 'is the top one floating?|why is there a yellow block there|how do I open my inventory'],
  [
    { kind: 'yes', isWeak: false },
    OFFER,
    'yeah sure, its just grass|yes, I dont mind|yes please clear everything|yep get rid of them',
  ],
  [{ kind: 'no' }, OFFER, "no don't load it|no, don't move it|do not change anything|don't save it"],
  [{ kind: 'save', name: undefined }, OFFER, "hang on, save it first|no don't, save it first|let me save first"],
  [{ kind: 'come' }, OFFER, 'no, come here|hold on, come to me'],
  [{ kind: 'undo', steps: 1 }, {}, 'never mind, undo|nevermind undo that|forget it, take that back'],
  [{ kind: 'stop' }, { isBuilding: true }, 'not here|hold it right there'],
  [{ kind: 'continue' }, { isStopped: true }, 'finish the stone wall|finish what you started|keep building the wall'],
  [{ kind: 'load', name: 'hut' }, SAVED, 'I want my hut back|give me my hut back please'],
  [query('palette'), {}, 'what colours do you have?|which blocks can you use'],
];

for (const [act, state, wordings] of WORDINGS)
  test(`"${wordings.split('|')[0]}" and its like are ${JSON.stringify(act)}`, (t) => {
    for (const text of wordings.split('|')) t.like(actOf(text, state) ?? {}, act, text);
  });

test('an instruction or an answer is no act, whatever words it shares with one', (t) => {
  const lines =
    'yes but make it red|clear the top row|put it back in green|save some room for a door|open the door|no roof|keep going|drop it to the ground|stop at the edge|the second one|2|right|undo that and build a wall|keep it as tall as the wall|build it here|move it back 2|reverse the colours|remove everything|make it red|height of 3|stop using red|get rid of the hut|both sides|is it possible to add a roof?|what about a tower?|undo, it should be red|craft a house|100|a one';
  for (const text of lines.split('|')) t.is(actOf(text, { question: 'open', ...SAVED }), undefined, text);
});

test('a yes that changes the offer does not accept it', (t) => {
  for (const text of [
    'yes, make it red',
    'yes but move it up',
    'ok, move it up',
    'sure, put it on the left',
    'yes, turn it',
  ])
    t.is(actOf(text, OFFER), undefined, text);
});

test('"whatever" leaves a choice only where it names nothing', (t) => {
  for (const text of ['put a block wherever you like', 'whatever', 'a tower, any colour', 'you choose the size'])
    t.true(leavesChoice(text), text);
  for (const text of [
    'remove whatever is touching the red blocks',
    'put blue wherever there is a gap',
    'paint whichever tower is taller',
    "if you don't mind, add a block",
  ])
    t.false(leavesChoice(text), text);
});
