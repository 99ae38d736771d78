/**
 * A spread costs about as much as a snake's whole tick, so what is copied on every event is written
 * out field by field. A copy that `satisfies` this cannot leave out an optional one.
 */
export type EveryField<Model> = Record<keyof Model, unknown>;
