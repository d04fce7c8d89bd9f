// `npm start`: installs what is missing, builds what is stale, then runs askmason in this process.
// `npm test` and `npm pack` use the first two steps, so that they too work in a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const stamp = join(root, 'dist/.built');
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

function npm(step, command) {
  console.error(`askmason: ${step}…`);
  // Standard output is kept for results.
  const { status } = spawnSync(`npm ${command}`, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`askmason: "npm ${command}" failed; fix what it reports above, and run again`);
  process.exit(1);
}

function isInstalled() {
  const { dependencies, devDependencies } = readJson('package.json');
  return Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
    const path = `node_modules/${name}/package.json`;
    return existsSync(join(root, path)) && readJson(path).version === version;
  });
}

function isBuilt() {
  if (!existsSync(stamp)) return false;
  const built = statSync(stamp).mtimeMs;
  return ['agent', 'src'].every((folder) =>
    readdirSync(join(root, folder), { recursive: true }).every(
      (path) => statSync(join(root, folder, path)).mtimeMs <= built,
    ),
  );
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 20)) {
  console.error(`askmason: Node ${process.versions.node} is too old; install Node 22 or later`);
  process.exit(1);
}
// No dependency needs its install script, and onnxruntime's would download CUDA libraries.
// The npm command that runs this script hands down its own flags, such as those of `npm pack --dry-run`.
if (!isInstalled())
  npm('installing', 'ci --ignore-scripts --include=dev --no-dry-run --no-global --no-audit --no-fund --loglevel=error');
if (!isBuilt()) {
  npm('building', 'run --silent build');
  writeFileSync(stamp, '');
}

if (process.argv[2] !== '--prepare-only') {
  // npm runs scripts in the checkout, but the user's paths count from where they typed the command.
  if (process.env.npm_lifecycle_event === 'start') process.chdir(process.env.INIT_CWD ?? '.');
  if (process.argv.length === 2) process.argv.push('demo');
  await import(pathToFileURL(join(root, 'dist/src/cli/main.js')).href);
}
