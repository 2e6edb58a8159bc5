import { isSupportedCountry } from 'libphonenumber-js/min';
import { checkEmail } from '#domain/accounts/account.ts';
import { validationMessages } from '#domain/messages/validation.ts';
import { onlyErrors, type FieldErrors } from '#domain/shared/failure.ts';
import { isBlank, toLatinDigits } from '#domain/shared/text.ts';
import { HOME_COUNTRY, type ShippingAddress } from './address.ts';
import { findGovernorate } from './governorates.ts';
import { normalizePhone } from './phone.ts';

const messages = validationMessages.address;

function required(text: string, message: string): string | undefined {
  return isBlank(text) ? message : undefined;
}

function checkPhone({ phone, country }: ShippingAddress): string | undefined {
  if (isBlank(phone)) return messages.phoneRequired;
  const isWrong = isSupportedCountry(country) && normalizePhone(phone, country) === undefined;
  return isWrong ? messages.phoneInvalid : undefined;
}

function checkPostalCode({ postalCode, country }: ShippingAddress): string | undefined {
  if (isBlank(postalCode)) return messages.postalCodeRequired;
  const isWrong = country === HOME_COUNTRY && !/^\d{4}$/.test(toLatinDigits(postalCode));
  return isWrong ? messages.postalCodeInvalid : undefined;
}

/** It carries the world's numbering plans, so the browser loads it only at the checkout. */
export function checkAddress(address: ShippingAddress): FieldErrors {
  const isGovernorateKnown =
    address.governorate === '' || findGovernorate(address.governorate) !== undefined;
  return onlyErrors({
    name: required(address.name, messages.nameRequired),
    lastName: required(address.lastName, messages.lastNameRequired),
    address: required(address.address, messages.streetRequired),
    city: required(address.city, messages.cityRequired),
    postalCode: checkPostalCode(address),
    governorate: isGovernorateKnown ? undefined : messages.governorateUnknown,
    country: isSupportedCountry(address.country) ? undefined : messages.countryUnknown,
    phone: checkPhone(address),
    email: checkEmail(address.email),
  });
}
