import { isIP } from 'node:net';
import { cliMessages } from '#domain/messages/cli.ts';
import { LOG_LEVELS, type LogLevel } from '#server/platform/http/log.ts';
import type { TrustedProxies } from '#server/platform/http/network.ts';
import { Mistake } from '#server/platform/mistake.ts';

const MAX_PORT = 65_535;
const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

export function readPort(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= MAX_PORT) return Number(typed);
  throw new Mistake(cliMessages.portInvalid(typed));
}

function isAddressRange(range: string): boolean {
  const [, address = '', prefix = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(range) ?? [];
  const family = isIP(address);
  return family !== 0 && Number(prefix) <= (family === 4 ? 32 : 128);
}

export function readTrustedProxies(typed: string): TrustedProxies {
  if (/^\d$/.test(typed)) return Number(typed);
  const ranges = typed.split(',').map((range) => range.trim());
  if (ranges.every((range) => NAMED_RANGES.includes(range) || isAddressRange(range))) return ranges;
  throw new Mistake(cliMessages.trustProxyInvalid(typed));
}

export function readLogLevel(typed: string): LogLevel {
  const level = LOG_LEVELS.find((known) => known === typed);
  if (level) return level;
  throw new Mistake(cliMessages.logLevelInvalid(typed, LOG_LEVELS));
}
