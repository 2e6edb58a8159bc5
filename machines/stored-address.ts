// People share browsers, so the stored address is shown to its owner alone. It has none while a
// visitor is typing it, and then goes to the account with which they sign in.
import { BLANK_ADDRESS, withBothSpellings, type ShippingAddress } from '#domain/address.ts';
import { readAddressOwner, readStoredAddress, type AddressOwner } from '#domain/stored.ts';
import type { Services, StoragePort } from './ports.ts';

const GUEST: AddressOwner = { _id: 'guest', email: '' };

function ownerIn(storage: StoragePort): AddressOwner | undefined {
  return readAddressOwner(storage.read('addressOwner'));
}

function giveAddress(storage: StoragePort, { _id, email }: AddressOwner): void {
  storage.write('addressOwner', { _id, email });
}

/** An e-mail that was the account's own follows the account. */
export function addressFor(storage: StoragePort, account = GUEST): ShippingAddress {
  const owner = ownerIn(storage) ?? account;
  if (owner._id !== account._id) return BLANK_ADDRESS;
  const address = readStoredAddress(storage.read('shippingAddress'));
  const isOwnEmail = address.email.toLowerCase() === owner.email;
  return isOwnEmail ? { ...address, email: account.email } : address;
}

export function storeAddress(
  services: Services,
  address: ShippingAddress,
  account?: AddressOwner,
): void {
  const { storage } = services;
  if (account) giveAddress(storage, account);
  else if (ownerIn(storage)?._id !== GUEST._id) storage.remove('addressOwner');
  services.remember('shippingAddress', withBothSpellings(address));
}

export function unstoreAddress(storage: StoragePort): void {
  storage.remove('shippingAddress');
  storage.remove('addressOwner');
}

/** Takes an address that is nobody's, and erases another's. */
export function claimAddress(storage: StoragePort, account: AddressOwner): void {
  const owner = ownerIn(storage);
  if (owner && owner._id !== account._id) unstoreAddress(storage);
  else if (!owner && storage.read('shippingAddress') !== undefined) giveAddress(storage, account);
}

/** Once a guest has ordered with it, the address is no draft for the next account to take. */
export function leaveAddressToGuest(storage: StoragePort): void {
  if (ownerIn(storage) === undefined) giveAddress(storage, GUEST);
}
