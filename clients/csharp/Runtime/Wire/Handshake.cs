using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>A socket's first frame: the classes of the state, and that of the input.</summary>
    internal sealed class Handshake
    {
        private const byte InputSection = 1;

        public Handshake(ref ByteReader bytes)
        {
            // Protocol 1's reconnection token, and the name of the serializer.
            bytes.Take(bytes.Byte());
            bytes.Take(bytes.Byte());
            State = new Reflection(bytes.Take(bytes.Index()));
            while (!bytes.IsAtEnd)
            {
                var tag = bytes.Byte();
                var section = bytes.Take(bytes.Index());
                if (tag == InputSection) InputFields = new Reflection(section).Root.Fields;
            }
        }

        public Reflection State { get; }

        public List<(string Name, WireType Type)> InputFields { get; } = new List<(string, WireType)>();
    }
}
