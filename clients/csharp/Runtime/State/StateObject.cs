namespace Bossroom
{
    /// <summary>
    /// Part of the decoded state. One that a patch removes can still be read until the next patch, which may use it
    /// for something else: copy what you want to keep.
    /// </summary>
    public abstract class StateObject
    {
        // The decoder passes each field's name as the handshake gave it. A name that a class lacks does nothing.

        /// <summary>A boolean comes as 0 or 1.</summary>
        internal virtual void SetNumber(string field, double value) { }

        internal virtual void SetText(string field, string value) { }

        /// <summary>Sets an object, a list or a map. Null unsets it.</summary>
        internal virtual void SetChild(string field, object? value) { }

        /// <summary>Makes what a field is or, if it is a list or a map, what it holds.</summary>
        internal virtual StateObject? NewObject(string field) => null;

        /// <summary>Makes a field's list or map.</summary>
        internal virtual object? NewCollection(string field) => null;

        /// <summary>Unsets a number. Some indexes are then -1.</summary>
        internal virtual void UnsetNumber(string field) => SetNumber(field, 0);
    }
}
