// `*.test.js` need only a clone. `*.data.js` need the corpora, and `*.browser.js` Chromium; they run when named.
const named = process.argv.some((argument) => /\.(data|browser)\.js$/.test(argument));

export default {
  files: [named ? 'test/**/*.{test,data,browser}.js' : 'test/**/*.test.js'],
  workerThreads: false,
  concurrency: 2,
  timeout: '4m',
};
