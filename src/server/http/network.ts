const IPV6_GROUPS = 8;
const SUBSCRIBER_GROUPS = 4;

/** What one subscriber holds: an IPv4 address, or a whole IPv6 /64. */
export function networkOf(address: string): string {
  if (address.includes('.')) return address.replace(/^::ffff:/i, '');
  const [head = [], tail = []] = address
    .split('::')
    .map((half) => half.split(':').filter((group) => group !== ''));
  const zeros = Array.from({ length: IPV6_GROUPS - head.length - tail.length }, () => '0');
  return [...head, ...zeros, ...tail].slice(0, SUBSCRIBER_GROUPS).join(':');
}
