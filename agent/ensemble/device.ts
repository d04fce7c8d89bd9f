import { existsSync } from 'node:fs';
import type { Turn } from '../dialog/turn.js';
import { InputError } from '../input/errors.js';
import { beamSearch } from './beam.js';
import type { Family } from './family.js';
import type { Provider } from './runtime.js';
import type { Device } from './settings.js';

function gpusHere(): Provider[] {
  if (process.platform === 'win32') return ['dml', 'webgpu'];
  if (process.platform === 'darwin') return ['coreml', 'webgpu'];
  // Without a GPU, a try at WebGPU would only fill the terminal with the driver's complaints.
  return ['/dev/nvidiactl', '/dev/dri/renderD128', '/dev/dxg'].some((path) => existsSync(path))
    ? ['cuda', 'webgpu']
    : [];
}

const PROBE: Turn = {
  blocks: [0, 1, 2].map((y) => [0, y, 0, 'blue']),
  dialog: [{ role: 'architect', text: 'put a row of three red blocks on the east side of the blue tower' }],
};
/** A first run compiles shaders. A GPU that takes longer over it is not timed again. */
const WARM_UP_MS = 2000;

async function probe(family: Family): Promise<{ plan: string; ms: number }> {
  const began = performance.now();
  const decoder = await family.encode(PROBE);
  const beam = await beamSearch(decoder).finally(() => decoder.release());
  return { plan: JSON.stringify(beam[0]!.actions), ms: performance.now() - began };
}

async function warmProbe(family: Family): Promise<{ plan: string; ms: number }> {
  const first = await probe(family);
  return first.ms > WARM_UP_MS ? first : probe(family);
}

/** Opens the members on a device. `auto` takes a GPU only if it gives the CPU's plan for a trial turn, and sooner. */
export async function onDevice<Opened extends Family>(
  device: Device,
  open: (provider: Provider) => Promise<Opened>,
  gpus = gpusHere(),
): Promise<Opened> {
  if (device !== 'auto') return open(device);
  const cpu = await open('cpu');
  for (const provider of gpus) {
    const gpu = await open(provider).catch((error) =>
      error instanceof InputError ? undefined : Promise.reject(error),
    );
    if (!gpu) continue;
    const [own, other] = [await warmProbe(cpu), await warmProbe(gpu).catch(() => undefined)];
    const isBetter = other?.plan === own.plan && other.ms < own.ms;
    await (isBetter ? cpu : gpu).close();
    if (isBetter) return gpu;
  }
  return cpu;
}
