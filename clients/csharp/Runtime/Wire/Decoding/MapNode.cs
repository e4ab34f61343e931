using System;
using System.Buffers.Text;
using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>A map. An entry's key comes once, with an index by which later changes name it.</summary>
    internal sealed class MapNode : Node
    {
        private readonly IMapTarget? target;
        private readonly Dictionary<int, int> keys = new Dictionary<int, int>();
        private readonly Dictionary<int, Node?> nodes = new Dictionary<int, Node?>();

        public MapNode(WireType type, StateDecoder decoder) : base(type, decoder) => target = Target as IMapTarget;

        public override void ReadChange(ref ByteReader bytes)
        {
            var operation = bytes.Byte();
            if (operation == Operation.Clear)
            {
                ReleaseAll();
                ClearTarget();
                return;
            }
            var index = bytes.Index();
            if (operation == Operation.Delete)
            {
                if (keys.Remove(index, out var gone)) Remove(gone);
                return;
            }
            if ((operation & Operation.Add) != 0)
                keys[index] = Type.Kind == WireKind.Map ? KeyOf(bytes.Utf8(), index) : ~index;
            var value = Decoder.ReadValue(ref bytes, Type.Item);
            if (keys.TryGetValue(index, out var key)) Put(key, value);
        }

        public override void ReleaseAll()
        {
            foreach (var (_, node) in nodes) Decoder.Release(node);
            nodes.Clear();
            keys.Clear();
        }

        public override void ClearTarget() => target?.Clear();

        /// <summary>A key that is no id, as a later server's map may have, is kept below 0 and is not shown.</summary>
        private static int KeyOf(ReadOnlySpan<byte> text, int index) =>
            Utf8Parser.TryParse(text, out int key, out var length) && length == text.Length && key >= 0 ? key : ~index;

        private void Put(int key, WireValue value)
        {
            nodes.TryGetValue(key, out var node);
            Decoder.Replace(ref node, value.Node);
            nodes[key] = node;
            if (key >= 0) target?.Put(key, value.Target);
        }

        private void Remove(int key)
        {
            if (nodes.Remove(key, out var node)) Decoder.Release(node);
            target?.Remove(key);
        }
    }
}
