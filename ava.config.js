// `*.test.js` need only a clone. The others run when named: `*.data.js` need the corpora, `*.browser.js` Chromium,
// and `*.gpu.js` a WebGPU adapter.
const named = process.argv.some((argument) => /\.(data|browser|gpu)\.js$/.test(argument));

export default {
  files: [named ? 'test/**/*.{test,data,browser,gpu}.js' : 'test/**/*.test.js'],
  workerThreads: false,
  concurrency: 2,
  timeout: '4m',
};
