// How a line is made plain before its act is sought.

/** Acts are short, and the bound keeps the patterns cheap. */
export const MAX_ACT_LENGTH = 160;

const SPELLINGS = new Map(
  Object.entries({
    ...{ u: 'you', ur: 'your', r: 'are', plz: 'please', pls: 'please', plese: 'please', thx: 'thanks', ty: 'thanks' },
    ...{ okay: 'ok', kk: 'ok', k: 'ok', okey: 'ok', oki: 'ok', wat: 'what', whats: 'what is', wheres: 'where is' },
    ...{ ye: 'yes', yas: 'yes', yess: 'yes', yeh: 'yeah', em: 'them', isnt: 'is not', thatd: 'that would' },
    ...{ colour: 'color', colours: 'colors', nevermind: 'never mind', nvm: 'never mind', thats: 'that is' },
    ...{ udno: 'undo', unod: 'undo', undoo: 'undo', ndo: 'undo', reod: 'redo', redoo: 'redo', cancle: 'cancel' },
    ...{
      stpo: 'stop',
      sotp: 'stop',
      stopp: 'stop',
      stoop: 'stop',
      stahp: 'stop',
      hlep: 'help',
      halp: 'help',
      yse: 'yes',
    },
  }),
);

/** Lower-case words with single spaces between them, and no apostrophes or stops. */
export function plainWords(text: string): string {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\b(?:tall|high|long|wide|big))['’]s\b/g, ' is')
    .replace(/§.|['’`]/g, '')
    .replace(/\b(plan|option)(?=[a-d\d]\b)/g, '$1 ')
    .replace(/👍|✅/gu, ' yes ')
    .replace(/👎|❌/gu, ' no ')
    .replace(/\b(un|re)[- ](do|trust)\b/g, '$1$2')
    .replace(/(\p{L})\1{2,}/gu, '$1')
    .match(/[\p{L}\p{N}]+/gu);
  return (words ?? []).map((word) => SPELLINGS.get(word) ?? word).join(' ');
}

export const REFUSAL =
  'no+|nope|nah|naw|nay|negative|(?:hell|heck|god) no|wrong(?: one| place| spot)?|incorrect|not (?:that|this)(?: one| way)?|not there|not at all|not like (?:that|this)|not (?:quite|really|exactly|right)|(?:that is|its|it is|this is) (?:all |so )?(?:wrong|not (?:it|right|correct|what i (?:meant|wanted|want|said|asked(?: for)?)))|not what i (?:meant|wanted|want|said|asked for)|i (?:dont|do not) (?:like|want) (?:it|that|this)';

const FILLERS =
  'o|oh+|ok|hm+|uh+|um+|ah+|bot|ugh|omg|argh|damn|oops|whoops|whoa|woah|actually|sorry|please|just|mason|lol|then|so|well|hey|now|alright|and|but|yo|maybe|thanks|thank you|my bad|i said|i mean|tbh|btw|honestly|on second thoughts?';
export const ASKING =
  '(?:can|could|would|will) (?:you|we)|(?:i want|i need|id like|i would like)(?: you)? to|i wanna|can i|lets|let us|go ahead and|you can|time to';
const ENDINGS =
  'please|thanks|thank you|mason|bot|right now|now|then|lol|for me|sorry|actually|instead|ok|mate|man|dude|boss|bro|buddy';

/** A test of whether plain words are one of `phrases`, with any polite or idle words around it. */
export const wholeLine = (phrases: string, before = ''): RegExp =>
  new RegExp(`^(?:(?:${FILLERS}|${ASKING}${before && `|${before}`}) )*(?:${phrases})(?: (?:${ENDINGS}))*$`);

/** A test of whether plain words are nothing but `phrases`, once or more. */
export const repeated = (phrases: string, before = ''): RegExp =>
  wholeLine(`(?:${phrases})(?: (?:and |please |just )?(?:${phrases})){0,5}`, before);

/** The parts of a line between its stops and commas. */
export const clausesOf = (text: string): string[] =>
  text.split(/[,.;!?…–—]+(?=\s|$)|\s-+\s/).filter((clause) => /[\p{L}\p{N}]/u.test(clause));

const COUNTS = 'one two three four five six seven eight nine ten'.split(' ');
export const COUNT = `\\d{1,3}|${COUNTS.join('|')}`;
export const countOf = (word: string): number => COUNTS.indexOf(word) + 1 || Number(word);
