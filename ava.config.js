// `*.test.js` need only a clone. The others run when named: `*.data.js` need the corpora, `*.browser.js` Chromium,
// `*.gpu.js` a WebGPU adapter, and `*.minestom.js` the server that test/minestom/install sets up.
const named = process.argv.some((argument) => /\.(data|browser|gpu|minestom)\.js$/.test(argument));

export default {
  files: [named ? 'test/**/*.{test,data,browser,gpu,minestom}.js' : 'test/**/*.test.js'],
  workerThreads: false,
  concurrency: 2,
  timeout: '4m',
};
