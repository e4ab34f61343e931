using System.IO;

namespace Bossroom
{
    /// <summary>An instance of one of the state's classes.</summary>
    internal sealed class ObjectNode : Node
    {
        private readonly StateObject? target;
        private readonly Node?[] children;

        public ObjectNode(WireType type, StateDecoder decoder) : base(type, decoder)
        {
            target = Target as StateObject;
            children = new Node?[type.Fields.Count];
        }

        public override void ReadChange(ref ByteReader bytes)
        {
            var header = bytes.Byte();
            var index = header & ~Operation.DeleteAndAdd;
            if (index >= children.Length) throw new InvalidDataException($"Object {Id} has no field {index}.");
            var (name, type) = Type.Fields[index];
            if ((header & Operation.DeleteAndAdd) == Operation.Delete)
            {
                Decoder.Replace(ref children[index], null);
                Unset(name, type);
                return;
            }
            var value = Decoder.ReadValue(ref bytes, type);
            Decoder.Replace(ref children[index], value.Node);
            if (type.IsNode) target?.SetChild(name, value.Target);
            else if (value.Reference is string text) target?.SetText(name, text);
            else target?.SetNumber(name, value.Number);
        }

        public override void ReleaseAll()
        {
            for (var index = 0; index < children.Length; index++) Decoder.Replace(ref children[index], null);
        }

        public override void ClearTarget()
        {
            foreach (var (name, type) in Type.Fields) Unset(name, type);
        }

        private void Unset(string name, WireType type)
        {
            if (type.IsNode) target?.SetChild(name, null);
            else if (type.Kind == WireKind.Text) target?.SetText(name, "");
            else target?.UnsetNumber(name);
        }
    }
}
