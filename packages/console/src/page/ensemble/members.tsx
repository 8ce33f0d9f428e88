import type { JSX } from "preact";
import type { Member, Overview } from "../../api.ts";
import { count } from "../format.ts";

const ROLE_NAMES = { leading: "Leader", following: "Follower", observing: "Observer", looking: "Looking" };
const RING_RADIUS = 92;

export function Members({ overview }: { overview: Overview }): JSX.Element {
  return (
    <div class="members">
      <Ring members={overview.members} />
      <table>
        <thead>
          <tr>
            <th>Server</th>
            <th>Role</th>
            <th class="number if-wide">Zxid</th>
            <th class="number">Lag</th>
          </tr>
        </thead>
        <tbody>
          {overview.members.map((member) => (
            <tr key={member.id}>
              <td>
                <strong>{member.id}</strong> {member.id === overview.id && <span class="tag">this one</span>}
                <small class="muted">{member.address}</small>
              </td>
              <td>
                <span class={`dot ${member.role ?? "down"}`}>{roleOf(member)}</span>
              </td>
              <td class="number mono if-wide">{member.role === null ? "–" : member.zxid}</td>
              <td class="number">{member.lag === null ? "–" : count(member.lag)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Each server keeps its place on the ring, so that a change of leader is seen to move. */
function Ring({ members }: { members: readonly Member[] }): JSX.Element {
  const radius = Math.min(28, 170 / members.length);
  const spread = members.length === 1 ? 0 : RING_RADIUS;
  const placed = members.map((member, index) => {
    const angle = 2 * Math.PI * (index / members.length - (members.length === 2 ? 0.25 : 0));
    return { member, x: spread * Math.sin(angle), y: -spread * Math.cos(angle) };
  });
  const leader = placed.find(({ member }) => member.role === "leading");
  const middle = (Math.min(...placed.map(({ y }) => y)) + Math.max(...placed.map(({ y }) => y))) / 2;
  const summary = members.map((member) => `server ${member.id}: ${roleOf(member)}`).join(", ");

  return (
    <svg class="ring" viewBox={`-140 ${middle - 145} 280 290`} role="img" aria-label={summary}>
      {leader &&
        placed.map(({ member, x, y }) => (
          <path key={member.id} class={`link ${member.role ?? "down"}`} d={`M${leader.x} ${leader.y}L${x} ${y}`} />
        ))}
      {placed.map(({ member, x, y }) => (
        <g key={member.id} class={member.role ?? "down"} transform={`translate(${x} ${y})`}>
          <circle r={radius} />
          <text class="id">{member.id}</text>
          <text y={(y < -1 ? -1 : 1) * (radius + 14)}>
            {member.lag ? `${count(member.lag)} behind` : roleOf(member)}
          </text>
        </g>
      ))}
    </svg>
  );
}

function roleOf({ role }: Member): string {
  return role === null ? "Unreachable" : ROLE_NAMES[role];
}
