using System.IO;

namespace Bossroom
{
    /// <summary>
    /// Finds a damaged patch that happened to decode, so that no scene or event has to allow for one.
    /// </summary>
    internal static class StateCheck
    {
        /// <exception cref="InvalidDataException">The state points outside the catalogue.</exception>
        public static void Check(this Kinds kinds, BossRoomState state)
        {
            foreach (var (_, ship) in state.Ships) CheckShip(ship, kinds);
            CheckBodies(state.Enemies, kinds);
            CheckBodies(state.Allies, kinds);
            CheckBodies(state.Neutrals, kinds);
            foreach (var (_, volley) in state.Volleys)
            {
                Require(kinds.Bullets, volley.Kind);
                if (volley.Count > Constants.MaxVolleySize) throw new InvalidDataException("A volley is too large.");
            }
            foreach (var (_, beam) in state.Beams) Require(kinds.Mechanics, beam.Mechanic);
            foreach (var (_, zone) in state.Zones) Require(kinds.Mechanics, zone.Mechanic);
            foreach (var (_, meter) in state.Meters) Require(kinds.Meters, meter.Kind);
            foreach (var (_, cue) in state.Cues)
            {
                Require(kinds.Cues, cue.Kind);
                Require(kinds.Mechanics, cue.Mechanic);
            }
            if (state.Boss.Kind >= 0) Require(kinds.Bosses, state.Boss.Kind);
        }

        private static void CheckShip(ShipState ship, Kinds kinds)
        {
            Require(kinds.Ships, ship.Kind);
            foreach (var status in ship.Statuses) Require(kinds.Statuses, status.Kind);
            foreach (var upgrade in ship.Offer) Require(kinds.Statuses, upgrade);
        }

        private static void CheckBodies(StateMap<EnemyState> bodies, Kinds kinds)
        {
            foreach (var (_, body) in bodies)
            {
                Require(kinds.Enemies, body.Kind);
                if (body.Cast >= 0) Require(kinds.Mechanics, body.Cast);
                if (body.ImmuneBy >= 0) Require(kinds.Mechanics, body.ImmuneBy);
                foreach (var affix in body.Affixes) Require(kinds.Mechanics, affix);
                foreach (var status in body.Statuses) Require(kinds.Statuses, status.Kind);
            }
        }

        private static void Require<T>(ReadOnlyList<T> list, int index)
        {
            if (!list.HasIndex(index))
                throw new InvalidDataException($"The state points at entry {index} of a list of {list.Count}.");
        }
    }
}
