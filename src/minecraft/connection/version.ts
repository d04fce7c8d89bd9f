// Which Minecraft version to speak. Names are matched by protocol number, as minecraft-data's own lookup gives
// 1.21.7 the protocol of 1.21.
import { createRequire } from 'node:module';
import minecraftData from 'minecraft-data';
import mineflayer from 'mineflayer';
import { disconnectionForError, disconnectionForVersion } from './disconnection.js';

/** The blocks and the chat were written for this version and later. */
const OLDEST_VERSION = '1.16.5';
const PING_DEADLINE_MS = 15_000;

const protocolOf = (name: string) =>
  minecraftData.versions.pc.find((known) => known.minecraftVersion === name)?.version;

/** The name under which mineflayer speaks a protocol. `shown` is the name to give if it does not. */
function nameOfProtocol(protocol: number | undefined, shown: string): string {
  const { testedVersions, latestSupportedVersion: newest } = mineflayer;
  const isInRange = protocol && protocol >= protocolOf(OLDEST_VERSION)! && protocol <= protocolOf(newest)!;
  const names = [...testedVersions, ...minecraftData.supportedVersions.pc];
  const name = isInRange && names.find((name) => protocolOf(name) === protocol);
  if (!name) throw disconnectionForVersion(shown, OLDEST_VERSION, newest);
  return name;
}

/** A version as the user names it, such as 1.21.7, under the name that mineflayer knows, such as 1.21.8. */
export const spokenVersion = (name: string): string => nameOfProtocol(protocolOf(name), name);

/** mineflayer can ask by itself, but throws where nobody can catch it when the version is unknown. */
export async function askVersion(host: string, port: number): Promise<string> {
  const { ping } = createRequire(createRequire(import.meta.url).resolve('mineflayer'))('minecraft-protocol');
  const status: { version?: { name?: string; protocol?: number } } = await ping({
    host,
    port,
    closeTimeout: PING_DEADLINE_MS,
  }).catch((error: Error) => Promise.reject(disconnectionForError(error, `${host}:${port}`)));
  return nameOfProtocol(status.version?.protocol, String(status.version?.name));
}
