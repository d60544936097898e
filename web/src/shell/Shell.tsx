import {
  ActionIcon,
  Anchor,
  Button,
  Menu,
  UnstyledButton,
  useComputedColorScheme,
  useMantineColorScheme,
} from "@mantine/core";
import { LayoutGrid, LogOut, Moon, Sun } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { Link } from "wouter";
import { useConfig } from "../api/config";
import { product, say } from "../api/product";
import { signOut } from "../api/session";
import { report } from "../api/useAction";
import { useViewer } from "../api/viewer";
import { Avatar } from "../ui/marks";
import { Session } from "./Session";
import css from "./shell.module.css";

export function Shell({ children }: { children: ReactNode }) {
  return (
    <Session>
      <header className={css.bar}>
        <Anchor href="#content" className={css.skip}>
          Skip to content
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
  return (
    useConfig().demo && (
      <Button component={Link} href="/demo" size="xs" variant="default">
        Demo desk
      </Button>
    )
  );
}

function ThemeToggle() {
  const { setColorScheme } = useMantineColorScheme({ keepTransitions: true });
  const other = useComputedColorScheme() === "dark" ? "light" : "dark";
  return (
    <ActionIcon size="lg" aria-label={`Use the ${other} theme`} onClick={() => setColorScheme(other)}>
      {other === "dark" ? <Moon size={18} /> : <Sun size={18} />}
    </ActionIcon>
  );
}

function AccountMenu() {
  const viewer = useViewer();
  if (!viewer) return null;
  return (
    <Menu width={220}>
      <Menu.Target>
        <UnstyledButton aria-label="Your account" bdrs="xl">
          <Avatar name={viewer.name} size={32} />
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>Signed in as {viewer.name}</Menu.Label>
        <Menu.Item component={Link} href="/" leftSection={<LayoutGrid size={16} />}>
          {say`Your groups`}
        </Menu.Item>
        <Menu.Item leftSection={<LogOut size={16} />} onClick={() => report(signOut())}>
          Sign out
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
