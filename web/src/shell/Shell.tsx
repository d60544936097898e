import {
  ActionIcon,
  Anchor,
  Button,
  UnstyledButton,
  useComputedColorScheme,
  useMantineColorScheme,
} from "@mantine/core";
import { LayoutGrid, LogOut, Moon, Sun } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { Link, useLocation } from "wouter";
import { useConfig } from "../api/config";
import { product } from "../api/product";
import { signOut } from "../api/session";
import { report } from "../api/useAction";
import { useViewer } from "../api/viewer";
import { useWords } from "../language/useWords";
import { Avatar } from "../ui/marks";
import { MenuButton } from "../ui/MenuButton";
import { Session } from "./Session";
import css from "./shell.module.css";

export function Shell({ children }: { children: ReactNode }) {
  const t = useWords();
  return (
    <Session>
      <header className={css.bar}>
        <Anchor href="#content" className={css.skip}>
          {t("shell.skip")}
        </Anchor>
        <Brand />
        <Suspense>
          <DemoLink />
        </Suspense>
        <ThemeToggle />
        <AccountMenu />
      </header>
      <main>
        <Suspense>{children}</Suspense>
      </main>
    </Session>
  );
}

/** Leads to the host's own site, if the product file names one. */
function Brand() {
  const brand = (
    <>
      <img src="/logo" alt="" height={26} />
      <span>{product.name}</span>
    </>
  );
  return product.homeUrl ? (
    <a href={product.homeUrl} className={css.brand}>
      {brand}
    </a>
  ) : (
    <Link href="/" className={css.brand}>
      {brand}
    </Link>
  );
}

function DemoLink() {
  const t = useWords();
  return (
    useConfig().demo && (
      <Button component={Link} href="/demo" size="xs" variant="default">
        {t("shell.demo")}
      </Button>
    )
  );
}

function ThemeToggle() {
  const t = useWords();
  const { setColorScheme } = useMantineColorScheme({ keepTransitions: true });
  const other = useComputedColorScheme() === "dark" ? "light" : "dark";
  return (
    <ActionIcon
      size="lg"
      aria-label={other === "dark" ? t("shell.darkTheme") : t("shell.lightTheme")}
      onClick={() => setColorScheme(other)}
    >
      {other === "dark" ? <Moon size={18} /> : <Sun size={18} />}
    </ActionIcon>
  );
}

function AccountMenu() {
  const t = useWords();
  const viewer = useViewer();
  const [, navigate] = useLocation();
  if (!viewer) return null;
  return (
    <MenuButton
      width={220}
      button={
        <UnstyledButton aria-label={t("shell.account")} bdrs="xl">
          <Avatar name={viewer.name} size={32} />
        </UnstyledButton>
      }
      heading={t("shell.signedInAs", { name: viewer.name })}
      items={[
        { label: t("home.title"), icon: LayoutGrid, onClick: () => navigate("/") },
        { label: t("shell.signOut"), icon: LogOut, onClick: () => report(signOut()) },
      ]}
    />
  );
}
