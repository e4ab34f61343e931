using System.Collections.Generic;
using System.IO;

namespace Bossroom
{
    /// <summary>A list. A deletion leaves a hole until the run of changes ends, so indexes hold meanwhile.</summary>
    internal sealed class ListNode : Node
    {
        /// <summary>How far past the end an item may be put, so that a damaged index cannot take all memory.</summary>
        private const int MaxGap = 1024;

        private readonly IListTarget? target;
        private readonly List<WireValue?> items = new List<WireValue?>(4);

        public ListNode(WireType type, StateDecoder decoder) : base(type, decoder) => target = Target as IListTarget;

        public override void ReadChange(ref ByteReader bytes)
        {
            var operation = bytes.Byte();
            switch (operation)
            {
                case Operation.Clear:
                    ReleaseAll();
                    break;
                case Operation.Reverse:
                    items.Reverse();
                    break;
                case Operation.Delete:
                    Delete(bytes.Index());
                    break;
                case Operation.DeleteById:
                    Delete(PlaceOf(bytes.Index()));
                    break;
                default:
                    var index = operation == Operation.AddById ? PlaceOf(bytes.Index()) : bytes.Index();
                    Put(index, Decoder.ReadValue(ref bytes, Type.Item), operation);
                    break;
            }
        }

        public override void EndChanges()
        {
            items.RemoveAll(item => item == null);
            ClearTarget();
            foreach (var item in items) target?.Add(item!.Value.Target, item.Value.Number);
        }

        public override void ReleaseAll()
        {
            foreach (var item in items) Decoder.Release(item?.Node);
            items.Clear();
        }

        public override void ClearTarget() => target?.Clear();

        /// <summary>The end, if no item has this id.</summary>
        private int PlaceOf(int id)
        {
            var place = 0;
            while (place < items.Count && items[place]?.Node?.Id != id) place++;
            return place;
        }

        private void Delete(int index)
        {
            if (index >= items.Count) return;
            Decoder.Release(items[index]?.Node);
            items[index] = null;
        }

        private void Put(int index, WireValue value, byte operation)
        {
            if (index > items.Count + MaxGap) throw new InvalidDataException($"List {Id} has no place {index}.");
            var before = index < items.Count ? items[index] : null;
            // The patch after a socket's first state repeats what that state already had.
            if (before?.IsSame(value) == true) return;
            if (operation == Operation.Add && before != null) items.Insert(index, null);
            if (operation == Operation.DeleteAndMove && before != null)
            {
                Delete(index);
                items.RemoveAt(index);
            }
            while (items.Count <= index) items.Add(null);
            var node = items[index]?.Node;
            Decoder.Replace(ref node, value.Node);
            items[index] = value;
        }
    }
}
