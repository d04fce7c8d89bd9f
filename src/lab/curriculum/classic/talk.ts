// Small talk, questions, and the words around an instruction.

import type { Reading } from '../../../../agent/ensemble/reading.js';
import { COLORS } from '../../../../agent/world/classic.js';
import type { Random } from '../../../../agent/world/random.js';

const COLOR = `{${COLORS.join('|')}}`;
const SHAPE = '{tower|wall|row|floor|cube|pyramid|ring|block|arch|staircase}';
const OBJECT =
  '{house|castle|tree|car|boat|dog|cat|dragon|heart|flower|table|chair|robot|rocket|spaceship|creeper|statue|smiley face|bell|horse|sword|village|farm|ship|plane|snowman|mansion|fountain|church|duck|unicorn|city|maze|train|bird|fish|pig|cake|throne|temple|garden|lighthouse|windmill|skyscraper|dinosaur|person|star|cabin|hut|bed|pool|volcano|mountain|rainbow|logo|monster|truck|tank|portrait}';
const PRAISE = `{nice|great|perfect|good|cool|awesome|good job|well done|nice work|looks good|looks great|thats it|yes|yep|love it|sweet|excellent|beautiful|lovely|brilliant|amazing|nailed it|thats perfect|exactly|wow|yay|neat|sick|thanks|thank you|ty|thx|cheers|gg|not bad|fantastic|you got it|spot on|thats right|that looks {nice|awesome|so cool|right}|nice ${SHAPE}|i love the ${COLOR} {one|${SHAPE}}|the ${SHAPE} looks {great|good}}`;
const GREETING =
  '{hi|hello|hey|yo|hiya|howdy|good {morning|evening|afternoon}|hey there|sup|hi there|heya|greetings} [{mason|builder|buddy|bot|friend}]';
const PREVIEW = `{{this|it} {will|is going to|is gonna|should} {look like|be|end up as} a ${OBJECT} [{in the end|when were done|eventually}]|{were|we are} {going to be|gonna be|} {building|making} a ${OBJECT} [{today|next|later}]|{next|later|after this|soon} {we will|well} {do|add|work on} the {roof|legs|other side|top|${COLOR} part}|{it|this one} is {pretty|really|kind of|a bit} {easy|simple|tricky|hard|big|symmetrical}|{well|we will} {need|be using} {a lot of|mostly|some} ${COLOR} [blocks] later|{im|i am} {thinking of|planning} a ${OBJECT}, {ill explain|instructions coming|step by step}}`;

export const CHAT = `{{yes|yeah|yep|no|nope|ok|sure|thanks|thank you|thx|cool|right|fine|anywhere|you choose|whatever|zorb|zorb flim|quux blee wuzz|snarf?}|${GREETING} [, how are you]|${PRAISE} [{thanks|mason|lol|, thank you|, were done}]|${PRAISE}, ${PRAISE}|${PREVIEW}|${PREVIEW}|{how are you [doing]|who are you|whats your name|are you {a bot|real|there|ready|an ai}|what can you {do|build}|how does this work|can you hear me|do you like {minecraft|building|${COLOR}}|whats up|who made you|what colors {do you have|can you use|are there}|whats your {favorite|favourite} color|how big is the {zone|grid}|which way is {north|east}} [?]|{how many [${COLOR}] blocks {are there|have you placed|do we have|are left}|how {tall|high|long|big} is {the|that} [${COLOR}] ${SHAPE}|what color is {the|that} [top] ${SHAPE}|is {the|that} ${SHAPE} {${COLOR}|done|finished|in the middle}|where is the ${COLOR} ${SHAPE}|why did you {do that|put it there}|what {do you think|did you just build|should we build|is that}|does {it|that} look {right|good|like a ${OBJECT}}|can you see the ${COLOR} ${SHAPE}} [?]|{lol|haha|hmm|brb|one sec|hold on|hang on [a second]|wait|let me think|give me a {minute|second|moment}|ok|okay|bye|see you [later]|good night|gotta go|were done|thats all [for now]|all done|im back|oops|sorry|no worries|this is fun|youre {fast|good at this|the best|funny}|my {friend|mom|sister|brother} is watching|im {hungry|bored|new here|just looking}|test|nice weather|ready [?]|lets {start|begin|go}} [, {lol|one sec|thanks|let me look}]|{{dont|do not} {build|place|touch|remove|change|do} anything [{yet|for now}]|{leave|keep} {it|the [${COLOR}] ${SHAPE}|everything} {as it is|alone|like that|there}|dont {remove|touch|break|move} the [${COLOR}] ${SHAPE}|{i like|i love} {${COLOR}|the ${COLOR} ${SHAPE}}|${COLOR} is my favorite color|the [${COLOR}] ${SHAPE} {looks|is} {great|perfect|fine|cool|so tall}|{that|it} looks like a ${OBJECT}|i {built|made} a ${OBJECT} {yesterday|once|last week}}}`;
export const UNBUILDABLE = `{build|make|build me|make me|can you {build|make}|i want|create|lets build|do|could you make|draw|how about|gimme} {a [{big|small|nice|little|cool|huge|giant|cute|${COLOR}|${COLOR}}] ${OBJECT} [{in the middle|for me|here|please|in the corner|with a {door|roof|garden|tail}|out of ${COLOR} blocks}]|a ${OBJECT}|a ${OBJECT}|{something {cool|nice|pretty|fun}|the eiffel tower|my name|anything}}`;
export const standingOrder = (color: string): string =>
  `{{from now on|from here on|going forward|until i say otherwise} [,] {use|only use|everything is|all blocks are|make everything|its all|all} ${color}|{use|use only|all|everything|everything in|make everything|lets use} ${color} [blocks] {from now on|from here on|for everything|for the rest|for now}|{only use|always use|just use|stick to|stick with|were only using} ${color} [blocks]|{everything|all the blocks|the whole thing} {will|should|is going to} be ${color}}`;

export const ACKNOWLEDGEMENT =
  '{ok|okay|got it|sure|alright|ready|hi|hello. tell me what to build|thanks|sounds good|go on|im listening|what next?|like this?|glad you like it|youre welcome|noted}';

export const QUESTIONS: Partial<Record<Reading, string>> = {
  color: `{{which|what} {color|colour} [{should {it|they|the blocks|the ${SHAPE}} be|do you want|should i use|blocks|would you like|for the ${SHAPE}}]|in what color|i have red, orange, yellow, green, blue and purple. which one|color|${COLOR} or ${COLOR}|{which|what} color {do you want|should i make} the [new] {blocks|${SHAPE}}}?`,
  count:
    '{how many [blocks] [{should i {place|use|add}|do you want|exactly|would you like}]|how {big|large} [should it be]|what {size|number of blocks}|how many do you need}?',
  direction: `{which {way|direction} [should {it|the ${SHAPE}} {go|run|face}]|in {which|what} direction|{which|what} side|north, south, east or west|east to west, or north to south|which way do you want it}?`,
  location: `{where [{exactly|should {it|they|the ${SHAPE}} go|do you want {it|them|the ${SHAPE}}|should i {put it|build it|start|place the blocks}}]|where in the {zone|grid}|whereabouts|in the middle, or somewhere else|at what {spot|position}}?`,
  referent: `{which {one|block|blocks|ones|${SHAPE}|of them} [{do you mean|exactly|should i {use|remove|change}}]|there are several. which one|which ${COLOR} {block|one}}?`,
  absent: '{i dont see that. which do you mean|which one do you mean|which blocks}?',
};

const OPENERS = `{ok|okay|now|now|ok now|alright|next|then|and|so|and now|right,|first|also|finally|{um|uh|hmm|well|yo|dude|bro|ok so|k|last thing,|after that|to start,|for the next step|one more thing,}|mason|hey mason,|${GREETING},}`;
const ASKINGS =
  '{please|please|pls|can you|could you|can you please|could you please|would you|{plz|can u|will you|would you mind|i want you to|id like you to|i need you to|you should|go ahead and|lets|just|try to|kindly|you can|how about you|why dont you|time to|we need to|you need to|were going to|do you think you could|if you dont mind,|would you be so kind as to|maybe|if its not too much trouble, could you|might you|may i ask you to|i was wondering if you could|it would be great if you could|when you have a moment,|any chance you could|feel free to|be a dear and}}';
const CLOSERS =
  '{please|please|pls|thanks|for me|{plz|thx|ty|thank you|lol|mason|ok?|if you can|would you|now|next|real quick|bro|dude|mate|cheers|:)|when you get a chance|and thats it|that would be great|kthx|if thats ok|yeah}}';
const ASIDES = `{{this|that|it} {will be|is going to be|is} the {base|start|roof|leg|door|top|first part} [of {a|our|the} ${OBJECT}]|{it should|itll|so it will} look {like a ${OBJECT}|nice|better|cool}|{were|im} {making|building} a ${OBJECT}|i {changed my mind|have an idea|think it needs more}|{it|that|this} {looks|is} {boring|too plain|ugly|a bit empty}|{to make|making|forming} a {L|T|U|plus|cross} shape|take your time|my {kid|friend|sister} wants to see}`;
const RARE_WORDS = 'zorb quux flim blee wuzz snarf glorp'.split(' ');

/** Wraps an instruction in what people say around one. */
export function chatty(random: Random, text: string, afterBuild: boolean): string {
  const some = (probability: number, words: string): string => (random.chance(probability) ? words : '');
  const isOrder =
    /^(put|place|add|build|make|remove|delete|stack|move|copy|extend|replace|fill|change|turn|paint|take|get|break|destroy|create|surround|mirror|swap|cover|hollow|connect)\b/.test(
      text,
    );
  const parts = [
    some(afterBuild ? 0.25 : 0.03, `${PRAISE} {,|!|.|}`),
    some(0.025, `${ASIDES} {.|,}`),
    some(0.2, OPENERS),
    some(0.05, '{facing|facing|looking|while facing|face} north [,]'),
    some(isOrder ? 0.2 : 0, ASKINGS),
    text,
    some(0.12, `[,] ${CLOSERS}`),
    some(0.025, `{.|,} ${ASIDES}`),
    some(0.35, '{.|.|.|!|?|!!}'),
  ];
  return random.say(parts.join(' '));
}

/** Slips of the fingers, dropped articles and unknown words. */
export function mistyped(random: Random, text: string): string {
  const [slips, isTerse] = [random.chance(0.15) ? 0.12 : 0, random.chance(0.12)];
  const words = text.split(' ').flatMap((word) => {
    if (isTerse && /^(the|a)$/.test(word)) return [];
    if (random.chance(0.004)) return [random.pick(RARE_WORDS), word];
    if (word.length < 3 || !random.chance(slips) || !/^[a-z]+$/.test(word)) return [word];
    const at = random.int(1, word.length - 2);
    const [before, letter, next, after] = [word.slice(0, at), word[at]!, word[at + 1]!, word.slice(at + 2)];
    return [
      before +
        random.pick([next + letter, next + letter, word.length > 4 ? next : next + letter, letter + letter + next]) +
        after,
    ];
  });
  return words.join(' ');
}
