// Tells a line in another language by its script or its commonest words.
import { splitWords } from './words.js';

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

/** Without accents, as `splitWords` drops them. None is a word that an architect would use in English. */
const FOREIGN = words(`
  el los las una uno unos unas del al y en de con por para sobre encima debajo lado mas alto grande todo dame puente castillo arbol
  bloque bloques rojo rojos roja rojas azul azules verde verdes amarillo amarillos torre casa pared dos tres cuatro cinco favor centro hola que
  der das den dem des ein eine einen einem einer und auf mit neben uber unter aus im von mach stelle es alles links rechts daneben brucke baum
  rot rote roten roter blau blaue blauen grun grune grunen gelb gelbe gelben turm haus mauer zwei drei vier funf mitte blocke hoch ich du mir
  le la les un une au aux et sur avec dans sous pose tour pont arbre bloc blocs rouge rouges bleu bleus bleue vert verts
  jaune jaunes maison mur deux trois quatre cinq milieu moi je tu plait bonjour
  il gli di sul sopra fai blocco blocchi rosso rossi rossa tre
  os uma com em cima faca bloco blocos vermelho vermelhos vermelha dois
  het een op van blok blokken rode blauwe toren huis twee drie
  dom wieze czerwony na ett hus bir ev rumah talo`);
/** The words that orders begin with. There, one of them is sign enough; further on, it may be a slip for an English word. */
const ORDERS = words(`
  pon pone ponle coloca construye construir construyeme haz hazme hazlo hacer quita elimina borra deshacer quiero puedes
  bitte baue bau bauen setze setz lege mache machen entferne losche ruckgangig mochte kannst
  mets mettre construis construire fais enleve supprime annuler veux peux metti costruisci rimuovi voglio coloque construa quero
  bouw zet plaats maak verwijder zbuduj postaw usun bygg byg rakenna postav buat bangun yap xay`);
const ENGLISH = words(`
  the a an of to in on at and with it that this is are i you me my put place build make add remove block blocks top next from for please
  red blue green yellow purple high long wide left right`);

/** Quoted text, and what follows "write", may be lettering to build, in any language. */
const LETTERING = /"[^"]*"|“[^”]*”|\b(?:write|spell|says?|saying|reads?|reading|words?|text)\b.*/gi;

export function isOtherLanguage(text: string): boolean {
  const spelt = splitWords(text.slice(0, 400).replace(LETTERING, ' ')).filter((word) => /\p{L}/u.test(word));
  const count = (test: (word: string) => boolean): number => spelt.filter(test).length;
  const english = count((word) => ENGLISH.has(word));
  const otherScript = count((word) => !/\p{Script=Latin}/u.test(word));
  if (otherScript > english && otherScript * 2 >= spelt.length) return true;
  // A word counts once, as "y 3 to y 5" is English.
  const foreign = [...new Set(spelt)].reduce(
    (sum, word, place) => sum + (ORDERS.has(word) && place < 2 ? 2 : Number(ORDERS.has(word) || FOREIGN.has(word))),
    0,
  );
  return foreign >= 2 && foreign > english && foreign * 3 >= spelt.length;
}
