import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Identity } from "../api.ts";
import { request, setCredentials, url } from "./requests.ts";
import { FormDialog } from "./widgets/form-dialog.tsx";

export const ANONYMOUS: Identity = { user: null, isSuper: false };

export function Account(props: { identity: Identity; onChange: (identity: Identity) => void }): JSX.Element {
  const { identity, onChange } = props;
  const [asking, setAsking] = useState(false);

  const signIn = async (form: FormData): Promise<void> => {
    setCredentials(`${form.get("user")}:${form.get("password")}`);
    try {
      onChange(await request<Identity>("GET", url("identity")));
    } catch (error) {
      setCredentials(null);
      throw error;
    }
  };
  const signOut = (): void => {
    setCredentials(null);
    onChange(ANONYMOUS);
  };

  return (
    <div class="row">
      {identity.user !== null && <strong>{identity.user}</strong>}
      {identity.isSuper && <span class="tag accent">super user</span>}
      <button type="button" onClick={identity.user === null ? () => setAsking(true) : signOut}>
        {identity.user === null ? "Sign in" : "Sign out"}
      </button>
      {asking && (
        <FormDialog title="Sign in" action="Sign in" submit={signIn} onClose={() => setAsking(false)}>
          <label>
            User
            <input name="user" required autocomplete="username" />
          </label>
          <label>
            Password
            <input name="password" type="password" autocomplete="current-password" />
          </label>
          <p class="muted">
            These are digest credentials, as in <code>addauth digest</code>. A wrong password is not refused: it just
            matches no ACL. They are forgotten when you leave or reload this page.
          </p>
        </FormDialog>
      )}
    </div>
  );
}
