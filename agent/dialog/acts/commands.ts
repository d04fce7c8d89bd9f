// Commands with no name in them, and small talk.
import type { Act, ActState } from './act.js';
import { repeated, wholeLine } from './phrases.js';

const ZONE = '(?:the |your |my |this |our )?(?:whole |entire |build |building )?(?:zone|area|plot|site)';
const HERE =
  '(?:(?:over |right )?here|to me|where i (?:am|stand)(?: standing)?|where im standing|(?:in|at|on) this (?:spot|place))';
const EDGE = '(?:edges?|borders?|bounds|boundary|boundaries|outline|limits)';

const START_OVER = wholeLine(
  '(?:start|begin) (?:all )?(?:over(?: again)?|again|a?fresh|from scratch)(?: (?:with|on) an? (?:empty|clean|blank|fresh) \\w+| with something (?:new|else))?|(?:clean|blank) slate',
);
const BUILD_HERE = wholeLine(`(?:come (?:here )?and )?(?:build|work|start building) ${HERE}|we will build here`);

const COMMANDS = Object.entries({
  clear: `(?:clear|wipe|reset)(?: it| it all)?|(?:clear|wipe|reset|erase|empty|clean)(?: out| up| away)? (?:everything|all|it all|all of it|${ZONE}|(?:the |my )?(?:whole )?(?:world|board|grid|build|map|canvas))(?: out| away| clean)?(?: first)?`,
  help: '(?:i need |get |show |show me |some )?help(?: me)?(?: out)?|(?:(?:show|list|show me|what are) )?(?:the |your )?commands|what commands (?:are there|do you (?:know|have)|can i use)|what (?:can you do|(?:can|do|should) i (?:say|do|type|ask))|how (?:does (?:this|it) work|do (?:i|you) (?:use (?:this|you|it)|work|play|start))|instructions|how do i (?:undo|redo|save|load|stop|clear)(?: \\w+){0,2}',
  status:
    '(?:what is )?(?:the |your )?(?:status|progress)(?: report| update)?|what are you (?:doing|building|up to|working on)|are you (?:done|finished|busy|stuck|still (?:there|building|working))(?: yet)?|(?:done|finished) yet|did you finish|how (?:much longer|far along are you|long will (?:it|this|that) take|is it going|much is left)|hows it going|where are you(?: going)?',
  why: 'why(?: that| so| is that)?|how come|explain(?: that| yourself| why)?|why (?:did|do|would|are) you (?:just )?(?:ask|asking|do|build|choose|pick|put|place|remove|make|say|need)(?: \\w+){0,4}|why did (?:it|that|the \\w+) (?:change|move|go|disappear)(?: \\w+){0,2}|what were you thinking|how sure (?:are|were) you',
  come: `come(?: back| over)?(?: ${HERE})?|(?:get|fly|walk) ${HERE}`,
  'zone here': `(?:new )?zone here|(?:move|put|set|start|make|center|centre|bring) (?:${ZONE}|a (?:new )?zone) ${HERE}`,
  'show zone': `(?:show|mark|outline|highlight|display)(?: me)? (?:${ZONE}(?:s? ${EDGE})?|(?:the |your )?${EDGE}(?: of ${ZONE})?|where you can build)|where (?:is ${ZONE}|are (?:the|your) ${EDGE}|can (?:you|i|we) build|does ${ZONE} end)`,
  unable:
    '(?:come (?:and )?)?follow(?: me| us)(?: \\w+){0,3}|follow|come (?:along|with (?:me|us))(?: \\w+){0,3}|(?:move|get|step|stay|keep) (?:out of (?:the|my) way|aside)|go (?:and )?(?:get|fetch|find|chop|collect|gather)(?: \\w+){1,4}|go (?:over )?there|go to spawn|wait (?:here|there)|make me (?:an? )?(?:op|admin|operator)|change the (?:weather|time)|(?:light|activate|ignite|open) (?:up )?(?:the|my|that) (?:nether )?portal(?: up)?|activate (?:it|that)(?: \\w+){0,4}|wave|eat|attack|(?:give|bring|fetch|get|hand|find|craft|cook) (?:me|us) (?:some |an? |\\d+ )?(?:\\w+ )?(?:diamonds?|food|swords?|pickaxes?|items?|tools?|armou?r|xp|money|bread|iron|emeralds?)|(?:go )?(?:mine|mining|fish|fishing|hunt|hunting)(?: (?:for |some )?(?:diamonds|iron|coal|ore|food))?|(?:attack|kill|fight|shoot|tame|feed|ride|protect|guard|heal|op|ban|kick) (?:\\w+ ){0,2}\\w+|(?:tp|teleport)(?: \\w+){0,4}|dance|jump|sing(?: \\w+){0,3}|sit(?: down)?|sleep|go (?:away|home|to (?:sleep|bed))|stay(?: here| there)?|look at me|tell (?:me )?a (?:joke|story)|(?:make it|set (?:the )?time(?: to)?) (?:day|night)|(?:stop the|make it) rain|gamemode \\w+|(?:spawn|summon) (?:\\w+ ){0,2}(?:pigs?|cows?|sheep|chickens?|horses?|zombies?|creepers?|villagers?|mobs?|dogs?|cats?)',
}).map(([kind, phrases]) => ({ act: { kind } as Act, pattern: wholeLine(phrases, kind === 'clear' ? 'no' : '') }));

/** "Keep the row going" and "leave the middle empty" are instructions. */
const NAMED =
  '(?:the|my|that|this|those|these)(?: (?!\\w+ing\\b|empty|open|hollow|blank|clear|out|off|up|and)\\w+){1,2}';
const TOUCH = '(?:touch|change|move|remove|delete|destroy|break|alter)';
const LEAVE = wholeLine(
  `keep ${NAMED}(?: (?:as (?:it is|is|they are)|where (?:it is|they are)))?|leave ${NAMED} (?:alone|be|as (?:it is|is|they are)|where (?:it is|they are))|${NAMED} (?:can )?stays?|(?:dont|do not|never|no need to|i (?:never|didnt|did not) (?:said|say|ask|asked|tell|told)(?: you)?(?: to)?) ${TOUCH} (?:it|them|that|anything(?: else)?|${NAMED})`,
  'no|wait|perfect|great|nice',
);

const AWAY_OR_BACK = /^(?:(?:ok|im|i am|we are) )+back(?: now| again)?$|^(?:brb|afk)(?: \w+){0,4}$/;

export function commandOf(words: string, { question }: ActState): Act | undefined {
  if (!question && AWAY_OR_BACK.test(words)) return { kind: 'talk', about: 'filler' };
  if (START_OVER.test(words)) return { kind: question ? 'stop' : 'clear' };
  if (!question && LEAVE.test(words)) return { kind: 'talk', about: 'leave' };
  // After "Where?", it is the answer.
  if (BUILD_HERE.test(words)) return question === 'open' ? undefined : { kind: 'zone here' };
  return COMMANDS.find(({ pattern }) => pattern.test(words))?.act;
}

const GOOD =
  '(?:(?:very|really|so|pretty) )?(?:nice|great|perfect|cool|awesome|amazing|beautiful|lovely|excellent|fun|brilliant|wonderful|fantastic|neat|cute|pretty|sweet|good)';
const PRAISE = `(?:(?:that|this|it) (?:is|looks|was) |its |looks |looking )?${GOOD}(?: (?:job|work|one))?|well done|(?:i )?(?:love|like) (?:it|that|this|the \\w+)|wow|whoa|woah|adorable|yay|gg|gj`;
const THANKS =
  '(?:many )?(?:thanks|thank you|cheers|tysm|much appreciated)(?: (?:a lot|so much|very much|for (?:that|the help|your help)))?';
const GREETING =
  '(?:hi|hello|hey|heya|yo|hiya|howdy|sup|greetings|(?:good )?(?:morning|afternoon|evening))(?: (?:there|mason|again|builder|bot))?|how are you(?: doing| today)?|what is up|are you (?:there|ready)';

const TALK = [
  ['praise', repeated(PRAISE, 'yes')],
  ['thanks', repeated(`${THANKS}|${PRAISE}`, 'yes')],
  ['greeting', repeated(GREETING)],
  [
    'bye',
    repeated(
      '(?:good ?)?bye|see (?:you|ya)(?: later| soon| tomorrow)?|cya|good ?night|gtg|(?:i )?(?:gotta|have to) go|(?:we are|were|im|i am|all) done|that is all(?: for (?:now|today))?',
    ),
  ],
  ['filler', /^(?:(?:lol|lmao|(?:ha|he){2,}h?|xd|brb|let me (?:think|see|look)|im back)(?: |$))+$/],
] as const;

export function talkOf(words: string): Act | undefined {
  const about = TALK.find(([, pattern]) => pattern.test(words))?.[0];
  return about && { kind: 'talk', about: about === 'praise' && /thank/.test(words) ? 'thanks' : about };
}
