import { ArrowLeft, type LucideIcon } from "lucide-preact";
import type { ComponentChildren, ComponentProps } from "preact";
import { classes } from "./text";
import css from "./Button.module.css";

interface Look {
  variant?: "plain" | "primary" | "quiet" | "danger";
  icon?: LucideIcon;
  class?: string;
  children?: ComponentChildren;
}

type ButtonProps = Omit<ComponentProps<"button">, keyof Look> & Look;

export function Button({ variant = "plain", icon: Icon, class: extra, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={classes(css.root, extra)} data-variant={variant} {...rest}>
      {Icon && <Icon size={18} aria-hidden="true" />}
      {children}
    </button>
  );
}

interface LinkProps extends Look {
  href: string;
  download?: string;
  target?: string;
  onClick?: () => void;
}

/** A link that looks like a button. */
export function LinkButton({ variant = "plain", icon: Icon, class: extra, children, ...rest }: LinkProps) {
  return (
    <a class={classes(css.root, extra)} data-variant={variant} {...rest}>
      {Icon && <Icon size={18} aria-hidden="true" />}
      {children}
    </a>
  );
}

/** The arrow that leaves a page with no header. */
export function BackLink({ href, label }: { href: string; label: string }) {
  return (
    <a class={css.root} data-variant="quiet" data-icon href={href} aria-label={label} title={label}>
      <ArrowLeft size={20} aria-hidden="true" />
    </a>
  );
}

/** A square button that shows only an icon; its label is spoken, and shown on pointing. */
export function IconButton(props: ButtonProps & { icon: LucideIcon; label: string }) {
  const { icon: Icon, label, variant = "quiet", children, ...rest } = props;
  return (
    <Button variant={variant} data-icon aria-label={label} title={label} {...rest}>
      <Icon size={20} aria-hidden="true" />
      {children}
    </Button>
  );
}
