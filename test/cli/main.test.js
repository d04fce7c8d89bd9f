import { spawnSync } from 'node:child_process';
import { existsSync, openSync } from 'node:fs';
import test from 'ava';
import { packagePath } from '#src/package-path.js';

(existsSync('/dev/full') ? test : test.skip)('a full standard output is one line and a failure', (t) => {
  const { stderr, status } = spawnSync(process.execPath, [packagePath('dist/src/cli/main.js'), 'decide'], {
    input: '{}\n',
    stdio: ['pipe', openSync('/dev/full', 'w'), 'pipe'],
    encoding: 'utf8',
  });
  t.regex(stderr, /^askmason: cannot write to standard output \(ENOSPC[^\n]*\n$/);
  t.is(status, 1);
});
