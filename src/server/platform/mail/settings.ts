import { checkEmail } from '#domain/accounts/account.ts';
import { mailMessages } from '#domain/messages/mail.ts';
import { Mistake } from '#server/platform/mistake.ts';

const { mistakes } = mailMessages;

export interface Smtp {
  url: string;
  sender: string;
}

/** How the shop reaches people who are not on its pages. */
export interface Outreach {
  /** The origin that links are built on. A request's Host is never used: anyone can forge it. */
  publicUrl?: string;
  /** Absent when the shop sends no mail. */
  smtp?: Smtp;
}

type Typed = Partial<Record<'publicUrl' | 'smtpUrl' | 'sender', string>>;

function readOrigin(typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new Mistake(mistakes.publicUrlInvalid);
}

/** No mistake repeats what was typed, which may hold a password. */
export function readOutreach({ publicUrl: typedUrl, smtpUrl, sender }: Typed): Outreach {
  const publicUrl = typedUrl === undefined ? undefined : readOrigin(typedUrl);
  if (smtpUrl === undefined) return { publicUrl };
  if (!/^smtps?:\/\/[^/]/.test(smtpUrl) || !URL.canParse(smtpUrl)) {
    throw new Mistake(mistakes.smtpUrlInvalid);
  }
  if (publicUrl === undefined) throw new Mistake(mistakes.publicUrlMissing);
  if (sender !== undefined && checkEmail(sender)) throw new Mistake(mistakes.senderInvalid);
  const address = sender?.trim() ?? `boutique@${new URL(publicUrl).hostname}`;
  return { publicUrl, smtp: { url: smtpUrl, sender: address } };
}
