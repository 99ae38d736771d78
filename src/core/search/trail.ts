/** A route, from its last event back. It holds no state, so the states along it can be freed. */
export interface Trail<Event> {
  readonly event: Event;
  readonly before?: Trail<Event>;
}

export const eventsAlong = <Event>(last?: Trail<Event>): Event[] => {
  const events: Event[] = [];
  for (let trail = last; trail; trail = trail.before) events.push(trail.event);
  return events.reverse();
};
