// The words that the members must know whatever the corpora hold. `models/training/word_vectors.py` adds English.
import { foldWords } from '../../../agent/dialog/words.js';
import { buildingWords, type Names } from '../../../agent/lexicon/lexicon.js';
import { COMMON_WORDS } from '../../../agent/lexicon/spelling.js';
import { blockTypes } from '../../../agent/world/block-list.js';

const BUILDING = `chequer chequered checker checkered checkerboard chequerboard chessboard battlement battlements
  crenellation crenellations crenellated crenelations crenelated merlon merlons parapet parapets rampart ramparts
  anticlockwise counterclockwise clockwise hollowed hollowing hollows repaint repainted recolor recolored resize rebuild
  redo undo widen widened lengthen shorten heighten deepen thicken enlarge shrink elongate flatten straighten demolish
  dismantle bulldoze excavate duplicate clone replicate mirrored flip rotated swap stripe stripes striped stripy stripey
  alternate alternating alternately staggered zigzag lengthwise lengthways widthwise crosswise sideways upright atop
  cuboid cuboids cubes spheres hemisphere semicircle cylinders cylindrical conical cones domes domed disc discs disk
  disks orb oval ellipse hexagon octagon rectangles triangles pyramids prism wedge ramp plinth pedestal lintel archway
  doorway doorways walkway stairway staircase overhang overhanging eaves gable gabled rooftop skylight facade underside
  midpoint midway halfway equidistant concentric symmetric symmetrical perpendicular perimeter outline outlined
  circumference footprint gap gaps spaced spacing topmost tallest shortest widest narrowest thinnest thickest farthest
  furthest taller shorter wider narrower thicker thinner shallower skinny teeny mini gigantic ginormous humongous
  colossal unfilled stacked stacking pillars beams posts layered tiered lettering spell spelling directly upward downward
  inward inwards outward outwards diagonals vertex vertices endpoint endpoints endmost midpoints rhombus blocky boxy cubed
  encasing superimposed identically interlinked standalone pinwheel stairways alternates zig zag placeholder yellowish
  multicolor multicolored stairstep righthand lefthand respectively lowercase uppercase deconstruct overlaps overhangs`;

/** What people ask for, whether or not Mason can make it. It should say that it cannot, and not suspect a slip. */
const SUBJECTS = `fort penguin octopus llama panda parrot turtle dolphin whale shark squid spider snake lion tiger elephant
  giraffe zebra camel kangaroo monkey gorilla rabbit bunny fox wolf bear owl eagle duck frog butterfly dinosaur unicorn
  phoenix mermaid gargoyle golem snowman scarecrow robot alien spaceship rocket airplane helicopter submarine tractor
  catapult trebuchet cannon pagoda ziggurat obelisk sphinx colosseum aqueduct mosque skyscraper stadium mineshaft dungeon
  labyrinth rollercoaster ferris carousel volcano waterfall rainbow smiley emoji pixel statue tetris lego legos pokemon`;

const SLANG = `mason minecraft creeper enderman villager zombie skeleton mob mobs biome spawn respawn nether ender noob
  pickaxe schematic worldedit coords pls plz thx ty tysm np lol lmao haha hehe omg idk btw nvm brb afk gg ok okay kk
  yeah yep yup ya yea nah nope oops whoops hmm um uh umm ah oh ooh yay wow hey hi hiya yo bro dude bruh gonna wanna
  gimme lemme kinda sorta dunno cuz ur im ive id ill youre youve youll dont doesnt didnt cant wont isnt arent wasnt
  shouldnt wouldnt couldnt havent its thats whats theres heres lets theyre weve itll thatll alright ish thingy he us bot
  ahh uhh uhm ohh oof phew mhm yikes jk lmk nevermind okey okie alrighty lil prob gotcha etc tp teleport npc tnt`;

/** Folded words, with those that architects type most at the front. */
export function wordList(names: Names): string[] {
  const ofIds = [...blockTypes().keys()].flatMap((name) => name.split('_'));
  const words = [
    ...COMMON_WORDS,
    ...buildingWords(names),
    ...ofIds,
    ...`${BUILDING} ${SUBJECTS} ${SLANG}`.split(/\s+/),
  ];
  return [...new Set(foldWords(words))].filter((word) => /^[a-z]+$/.test(word));
}
