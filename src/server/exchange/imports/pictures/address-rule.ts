import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { importPictureMessages } from '#domain/messages/import-pictures.ts';
import { warning, type Warning } from '../warning.ts';

/** Tells whether the shop may connect to an IP address. */
export type AddressRule = (address: string) => boolean;

/** All other IPv6 is special, or wraps an IPv4 address. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
/** Azure serves each machine's own configuration from this address of the public range. */
const AZURE_HOST = '168.63.129.16';

const messages = importPictureMessages.download;

export function isPublicAddress(address: string): boolean {
  if (isIP(address) === 0 || !ipaddr.isValid(address) || address === AZURE_HOST) return false;
  const parsed = ipaddr.parse(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

/** Parsing also rewrites `0x7f.1`, `2130706433` and the like as plain addresses. */
export function webAddressOf(text: string): URL | undefined {
  const whole = text.startsWith('//') ? `https:${text}` : text;
  return /^https?:\/\//i.test(whole) && URL.canParse(whole) ? new URL(whole) : undefined;
}

/** Why an address is not to be fetched, as far as it shows before its name is resolved. */
export function causeAgainst(url: URL, allows: AddressRule): Warning | undefined {
  if (!['http:', 'https:'].includes(url.protocol)) return warning(messages, 'notWeb');
  if (url.username !== '' || url.password !== '') return warning(messages, 'credentials');
  const host = url.hostname.replace(/^\[|\]$/g, '');
  return isIP(host) !== 0 && !allows(host) ? warning(messages, 'notPublic') : undefined;
}
