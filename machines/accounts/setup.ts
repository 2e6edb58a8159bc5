import type { UserInfo } from '#api/schema.d.ts';
import { accountMessages } from '#domain/messages/account.ts';
import { checkSettings } from '#domain/settings/check.ts';
import { DEFAULT_SETTINGS, type ShopSettings } from '#domain/settings/settings.ts';
import { PRODUCT_LIST_PATH } from '#domain/shared/admin-links.ts';
import { hasErrors, type FieldErrors } from '#domain/shared/failure.ts';
import { parseDecimal } from '#domain/shared/typed-numbers.ts';
import { dataOf } from '#machines/shared/answers.ts';
import type { FormDefinition } from '#machines/shared/form.ts';
import { BLANK_ACCOUNT, checkNewAccount, type NewAccount } from './sign-in.ts';

type TypedSetting = 'shopName' | 'shippingFee' | 'freeShippingAbove' | 'taxRate';

/** The fields are named as in the server's refusals. The tax is typed as a percentage. */
export type SetupValues = NewAccount &
  Record<`settings.${TypedSetting}`, string> &
  Record<'settings.pricesIncludeTax', boolean>;

interface Opening {
  admin: UserInfo;
  settings: Partial<ShopSettings>;
}

function readSettings(values: SetupValues): { changes: Opening['settings']; errors: FieldErrors } {
  const percent = parseDecimal(values['settings.taxRate'].replace(/%\s*$/, ''), 0, 100);
  const { changes, errors } = checkSettings({
    shopName: values['settings.shopName'],
    shippingFee: values['settings.shippingFee'],
    freeShippingAbove: values['settings.freeShippingAbove'],
    taxRate: ((percent ?? 0) / 100).toFixed(6),
    pricesIncludeTax: values['settings.pricesIncludeTax'],
  });
  if (percent === undefined) errors.taxRate = accountMessages.setup.taxInvalid;
  const byField = Object.entries(errors).map(([name, text]) => [`settings.${name}`, text] as const);
  return { changes, errors: Object.fromEntries(byField) };
}

/** The settings that the form would save, once they can all be read. */
export function previewSettings(values: SetupValues): ShopSettings | undefined {
  const { changes, errors } = readSettings(values);
  return hasErrors(errors) ? undefined : { ...DEFAULT_SETTINGS, ...changes };
}

export function setupForm(token: string): FormDefinition<SetupValues, Opening> {
  return {
    initialValues: {
      ...BLANK_ACCOUNT,
      'settings.shopName': DEFAULT_SETTINGS.shopName,
      'settings.shippingFee': String(DEFAULT_SETTINGS.shippingFee),
      'settings.freeShippingAbove': String(DEFAULT_SETTINGS.freeShippingAbove),
      'settings.taxRate': (DEFAULT_SETTINGS.taxRate * 100).toFixed(0),
      'settings.pricesIncludeTax': DEFAULT_SETTINGS.pricesIncludeTax,
    },
    check: (values) => ({ ...checkNewAccount(values), ...readSettings(values).errors }),
    submit: async (values, { api }) => {
      const { name, email, password } = values;
      const settings = readSettings(values).changes;
      const body = { token, name, email, password, settings };
      return { admin: await dataOf(api.POST('/api/setup', { body })), settings };
    },
    conclude: ({ admin, settings }, app) => {
      app.applySettings({ ...app.settings(), ...settings });
      app.actors.auth.send({ type: 'session.granted', user: admin });
      app.notify({ tone: 'success', text: accountMessages.setup.done });
      app.navigation.go(PRODUCT_LIST_PATH, { replace: true });
    },
  };
}
