// Starts prismarine-viewer's worker. That draws no block with "air" in its name, and so no stairs, unless it is told better.
const { includes } = String.prototype;
String.prototype.includes = function (part, from) {
  return !(part === 'air' && this.endsWith('stairs')) && includes.call(this, part, from);
};
importScripts('worker.js');
