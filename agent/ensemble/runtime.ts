import { availableParallelism } from 'node:os';
import type { InferenceSession } from 'onnxruntime-node';
import { InputError, messageOf } from '../input/errors.js';
import type { Device } from './settings.js';

export type Provider = Exclude<Device, 'auto'>;
type Runtime = typeof import('onnxruntime-node');

const FIXES: Record<Provider, string> = {
  cpu: 'reinstall askmason',
  cuda: 'install the CUDA libraries as docs/performance.md says, or use --device cpu',
  webgpu: 'install a Vulkan, Direct3D 12 or Metal driver, or use --device cpu',
  dml: 'it needs Windows with Direct3D 12; use --device cpu',
  coreml: 'it needs macOS; use --device cpu',
};

/** onnxruntime-node is optional: npm drops it when its script cannot download CUDA, and Intel Macs have no binary. */
async function importRuntime(): Promise<{ runtime: Runtime; isNative: boolean }> {
  // The library reads this as it loads, and would otherwise send telemetry.
  process.env.ORT_DISABLE_TELEMETRY ??= '1';
  const native = await import('onnxruntime-node').catch(() => undefined);
  const runtime = native ?? (await import('onnxruntime-web'));
  runtime.env.logLevel = 'fatal';
  // Further threads of WebAssembly would keep the program running.
  if (!native) runtime.env.wasm.numThreads = 1;
  return { runtime, isNative: native !== undefined };
}

let loaded: ReturnType<typeof importRuntime> | undefined;

function loadRuntime() {
  loaded ??= importRuntime();
  return loaded;
}

const NO_NATIVE = 'onnxruntime-node did not install or load';

/** What the ensemble runs on, for the user. */
export const describeRuntime = async (provider: Provider): Promise<string> =>
  (await loadRuntime()).isNative
    ? provider
    : `cpu, in WebAssembly, which is slower. ${NO_NATIVE}; see "Installing" in docs/servers.md`;

async function openSession(runtime: Runtime, model: Uint8Array, provider: Provider): Promise<InferenceSession> {
  try {
    return await runtime.InferenceSession.create(model, {
      executionProviders: [provider],
      intraOpNumThreads: Number(process.env.ASKMASON_THREADS) || Math.min(4, availableParallelism()),
      logSeverityLevel: 4,
      // Idle threads would spin, and take a core from the server and the bot.
      extra: { session: { intra_op: { allow_spinning: '0' } } },
    });
  } catch (error) {
    const cause = messageOf(error)
      .trim()
      .replace(/\s+/g, ' ')
      .replace(/^.* was false\. /, '')
      .slice(-160);
    throw new InputError(`the ${provider} device cannot run the ensemble (${cause}); ${FIXES[provider]}`, {
      cause: error,
    });
  }
}

export interface Graphs {
  runtime: Runtime;
  encoder: InferenceSession;
  decoder: InferenceSession;
}

export async function openGraphs(encoder: Uint8Array, decoder: Uint8Array, provider: Provider): Promise<Graphs> {
  const { runtime, isNative } = await loadRuntime();
  if (!isNative && provider !== 'cpu')
    throw new InputError(`the ${provider} device cannot be used, as ${NO_NATIVE}; use --device cpu`);
  return {
    runtime,
    encoder: await openSession(runtime, encoder, provider),
    decoder: await openSession(runtime, decoder, provider),
  };
}
