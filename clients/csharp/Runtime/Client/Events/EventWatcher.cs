using System;
using System.Linq;

namespace Bossroom
{
    public abstract partial class FightEvents
    {
        /// <summary>
        /// Compares each state with the one before. It is nested, since only their class can raise events.
        /// </summary>
        private protected sealed class EventWatcher
        {
            private readonly FightEvents events;
            private readonly BodyFinder findBody;
            private readonly EnemyView lentView = new EnemyView();
            private readonly Seen<(long Strength, int Kind, bool Downed, bool HasOffer)> ships = new(8);
            private readonly Seen<(long Hp, long CastTick)> bodies = new(128);
            private readonly Seen<bool> cues = new(32);
            private readonly Seen<bool> advice = new(16);
            private readonly Seen<bool> pings = new(16);
            private BossRoomState state = new BossRoomState();
            private Kinds kinds = new Kinds();
            private long run;
            private long tick;
            private int level;
            private long phaseTick = -1;
            private (Point Centre, long StartTick)? arena;
            private bool hasGoneBack;

            public EventWatcher(FightEvents events)
            {
                this.events = events;
                findBody = FindBody;
            }

            public void Look(BossRoomState latest, Kinds itsKinds)
            {
                (state, kinds) = (latest, itsKinds);
                var isNewRun = state.Run != run;
                hasGoneBack = !isNewRun && state.Tick < tick;
                (run, tick) = (state.Run, state.Tick);
                WatchRun(isNewRun);
                ships.BeginPatch(isNewRun);
                foreach (var (seat, ship) in state.Ships) WatchShip(seat, ship);
                // A body that changes side keeps its id, and so its past.
                bodies.BeginPatch(isNewRun);
                WatchBodies(state.Enemies, HitTarget.Enemy, events.Hit, events.Death);
                WatchBodies(state.Allies, HitTarget.Ally, events.AllyHit, events.AllyDeath);
                WatchBodies(state.Neutrals, HitTarget.Neutral, events.NeutralHit, events.NeutralDeath);
                WatchArena(state.Arena);
                WatchSigns(isNewRun);
            }

            /// <summary>
            /// For a moment, as against how things stand. A run that has gone back in time has had none.
            /// </summary>
            private void RaiseMoment<T>(Action<T>? listeners, T value)
            {
                if (!hasGoneBack) events.Raise(listeners, value);
            }

            private void WatchRun(bool isNewRun)
            {
                if (isNewRun)
                {
                    (level, phaseTick, arena) = (0, -1, null);
                    events.Raise(events.RunStarted, new RunEvent { Run = run });
                }
                if (state.Level.Number != level)
                {
                    level = state.Level.Number;
                    // A room that is restored between runs shows no level.
                    if (level > 0)
                        events.Raise(events.LevelStarted, new LevelEvent { Number = level, Kind = state.Level.Kind });
                }
                var boss = state.Boss;
                if (boss.Phase == "" || boss.PhaseTick == phaseTick) return;
                phaseTick = boss.PhaseTick;
                events.Raise(events.PhaseChanged, new PhaseEvent { Phase = boss.Phase, Name = boss.PhaseName });
            }

            private void WatchArena(ArenaState now)
            {
                var before = arena;
                arena = now.State == "none" ? null : (new Point(now.X, now.Y), now.StartTick);
                if (before?.StartTick == arena?.StartTick) return;
                if (before is { } gone) events.Raise(events.WallsDown, gone.Centre);
                if (arena is { } come) events.Raise(events.ArenaSealed, come.Centre);
            }

            private void WatchShip(int seat, ShipState ship)
            {
                var (strength, hasOffer) = (ship.Hull + ship.Shield, ship.Offer.Count > 0);
                var known = ships.Note(seat, (strength, ship.Kind, ship.Downed, hasOffer));
                if (hasOffer && known?.HasOffer != true) events.Raise(events.Offer, OfferOf(seat, ship));
                if (known is not { } before || before.Kind != ship.Kind) return;
                if (strength < before.Strength)
                    RaiseHit(events.Hit, seat, HitTarget.Ship, before.Strength - strength, Bodies.PositionOf(ship));
                if (ship.Downed != before.Downed)
                    events.Raise(ship.Downed ? events.Downed : events.Revived, new SeatEvent { Seat = seat });
            }

            private OfferEvent OfferOf(int seat, ShipState ship) =>
                new OfferEvent { Seat = seat, Upgrades = new(ship.Offer.Select(index => kinds.Statuses[index])) };

            private void WatchBodies(
                StateMap<EnemyState> side, HitTarget target, Action<HitEvent>? hit, Action<EnemyView>? death)
            {
                foreach (var (id, body) in side)
                {
                    var known = bodies.Note(id, (body.Hp, body.CastTick));
                    if (target == HitTarget.Enemy) WatchEnemy(id, body, known?.CastTick);
                    if (known is not { } before || body.Hp >= before.Hp) continue;
                    if (body.SharesHealthWith == 0)
                        RaiseHit(hit, id, target, before.Hp - body.Hp, Bodies.PositionOf(body, state));
                    if (body.Hp == 0) RaiseMoment(death, ViewOf(id, body));
                }
            }

            /// <summary>One that is new has no earlier cast tick.</summary>
            private void WatchEnemy(int id, EnemyState body, long? earlierCastTick)
            {
                if (earlierCastTick == null && body.Bar < 0 && body.Affixes.Count > 0)
                    RaiseMoment(events.EliteSpawned, ViewOf(id, body));
                if (body.CastTick != earlierCastTick && kinds.Mechanics.ItemOrDefault(body.Cast) is { } ability)
                    RaiseMoment(events.Cast, new CastEvent { Enemy = ViewOf(id, body), Ability = ability });
            }

            private void RaiseHit(Action<HitEvent>? listeners, int id, HitTarget target, long amount, Point position) =>
                RaiseMoment(listeners, new HitEvent { Id = id, Target = target, Amount = amount, Position = position });

            private void WatchSigns(bool isNewRun)
            {
                cues.BeginPatch(isNewRun);
                foreach (var (id, cue) in state.Cues)
                    if (cues.Note(id) == null) RaiseMoment(events.Cue, Signs.ViewCue(id, cue, kinds, tick, findBody));
                advice.BeginPatch(isNewRun);
                foreach (var (id, one) in state.Advice)
                    if (Signs.ViewAdvice(id, one, tick, findBody) is { } view && advice.Note(id) == null)
                        events.Raise(events.Advice, view);
                pings.BeginPatch(isNewRun);
                foreach (var (id, ping) in state.Pings)
                    if (pings.Note(id) == null) RaiseMoment(events.Pinged, Signs.ViewPing(id, ping, tick, findBody));
            }

            private EnemyView ViewOf(int id, EnemyState body)
            {
                lentView.Id = id;
                EnemyViewer.Fill(lentView, body, state, kinds, Stage.BoundsOf(state.Arena, tick), tick);
                return lentView;
            }

            private Point? FindBody(int id)
            {
                if (Bodies.OtherBodyOf(state, id) is { } body) return Bodies.PositionOf(body, state);
                return state.Ships.Get(id) is { } ship ? Bodies.PositionOf(ship) : null;
            }
        }
    }
}
