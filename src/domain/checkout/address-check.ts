import { isSupportedCountry } from 'libphonenumber-js/min';
import { checkEmail } from '#domain/accounts/account.ts';
import { onlyErrors, type Problems } from '#domain/shared/failure.ts';
import { isBlank, toLatinDigits } from '#domain/shared/text.ts';
import { phrase, type Phrase } from '#domain/texts/texts.ts';
import { HOME_COUNTRY, type ShippingAddress } from './address.ts';
import { findGovernorate } from './governorates.ts';
import { normalizePhone } from './phone.ts';

function required(text: string, message: Phrase): Phrase | undefined {
  return isBlank(text) ? message : undefined;
}

function checkPhone({ phone, country }: ShippingAddress): Phrase | undefined {
  if (isBlank(phone)) return phrase('validation.address.phoneRequired');
  const isWrong = isSupportedCountry(country) && normalizePhone(phone, country) === undefined;
  return isWrong ? phrase('validation.address.phoneInvalid') : undefined;
}

function checkPostalCode({ postalCode, country }: ShippingAddress): Phrase | undefined {
  if (isBlank(postalCode)) return phrase('validation.address.postalCodeRequired');
  const isWrong = country === HOME_COUNTRY && !/^\d{4}$/.test(toLatinDigits(postalCode));
  return isWrong ? phrase('validation.address.postalCodeInvalid') : undefined;
}

/** It carries the world's numbering plans, so the browser loads it only at the checkout. */
export function checkAddress(address: ShippingAddress): Problems {
  const isGovernorateKnown =
    address.governorate === '' || findGovernorate(address.governorate) !== undefined;
  return onlyErrors({
    name: required(address.name, phrase('validation.address.nameRequired')),
    lastName: required(address.lastName, phrase('validation.address.lastNameRequired')),
    address: required(address.address, phrase('validation.address.streetRequired')),
    city: required(address.city, phrase('validation.address.cityRequired')),
    postalCode: checkPostalCode(address),
    governorate: isGovernorateKnown ? undefined : phrase('validation.address.governorateUnknown'),
    country: isSupportedCountry(address.country)
      ? undefined
      : phrase('validation.address.countryUnknown'),
    phone: checkPhone(address),
    email: checkEmail(address.email),
  });
}
