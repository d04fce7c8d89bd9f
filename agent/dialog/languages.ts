// Tells a line in another language by its script or its commonest words.
import { splitWords } from './words.js';

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

/** Without accents, as `splitWords` drops them. None is a word that an architect would use in English. */
const FOREIGN = words(`
  el los las una uno unos unas del al y en de con por para sobre encima debajo lado pon pone coloca construye haz hazme quita elimina
  bloque bloques rojo rojos roja rojas azul azules verde verdes amarillo amarillos torre casa pared dos tres cuatro cinco favor centro hola que
  der das den dem des ein eine einen einem einer und auf mit neben uber unter aus im von bitte baue bau setze setz stelle lege mach mache entferne
  rot rote roten roter blau blaue blauen grun grune grunen gelb gelbe gelben turm haus mauer zwei drei vier funf mitte blocke hoch ich du mir
  le la les un une au aux et sur avec dans sous mets mettre pose construis construire fais enleve bloc blocs rouge rouges bleu bleus bleue vert verts
  jaune jaunes maison mur deux trois quatre cinq milieu moi je tu plait bonjour
  il gli di sul sopra metti costruisci fai blocco blocchi rosso rossi rossa tre
  os uma com em cima coloque construa faca bloco blocos vermelho vermelhos vermelha dois
  het een op van bouw zet plaats maak blok blokken rode blauwe toren huis twee drie
  zbuduj postaw dom wieze czerwony na`);
const ENGLISH = words(`
  the a an of to in on at and with it that this is are i you me my put place build make add remove block blocks top next from for please
  red blue green yellow purple high long wide left right`);

/** Quoted text may be lettering to build, in any language. */
export function isOtherLanguage(text: string): boolean {
  const spelt = splitWords(text.slice(0, 400).replace(/"[^"]*"|“[^”]*”/g, ' ')).filter((word) => /\p{L}/u.test(word));
  const count = (test: (word: string) => boolean): number => spelt.filter(test).length;
  const english = count((word) => ENGLISH.has(word));
  const otherScript = count((word) => !/\p{Script=Latin}/u.test(word));
  if (otherScript > english && otherScript * 2 >= spelt.length) return true;
  const foreign = count((word) => FOREIGN.has(word));
  return foreign >= 2 && foreign > english && foreign * 3 >= spelt.length;
}
