import { Download, LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';

interface Look {
  /** One `primary` to a view. `quiet` has no border. */
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'normal' | 'small';
  icon?: LucideIcon | undefined;
}

export interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Shows a spinner and ignores presses. Unlike `disabled`, it keeps the keyboard's focus. */
  busy?: boolean;
}

/** Give `aria-pressed` to make it a toggle. */
export function Button(props: ButtonProps): ReactNode {
  const { variant = 'secondary', size, icon: Icon, busy, className = '', onClick, children, ...rest } = props;
  return (
    <button
      type="button"
      className={`button ${className}`}
      data-variant={variant}
      data-size={size}
      aria-busy={busy || undefined}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ label, variant = 'quiet', ...rest }: IconButtonProps): ReactNode {
  return <Button aria-label={label} title={label} variant={variant} data-icon-only {...rest} />;
}

export function LinkButton(props: Look & LinkProps): ReactNode {
  const { variant = 'secondary', size, icon: Icon, className = '', children, ...rest } = props;
  return (
    <Link className={`button ${className}`} data-variant={variant} data-size={size} {...rest}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}

/** Saves the file that the server sends from `href`. */
export function DownloadButton(props: Omit<Look, 'icon'> & { href: string; children: ReactNode }): ReactNode {
  const { variant = 'secondary', size, href, children } = props;
  return (
    <a className="button" data-variant={variant} data-size={size} href={href} download>
      <Download />
      {children}
    </a>
  );
}
