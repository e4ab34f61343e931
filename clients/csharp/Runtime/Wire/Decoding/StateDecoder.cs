using System;
using System.Collections.Generic;
using System.IO;

namespace Bossroom
{
    /// <summary>
    /// Applies a socket's first state and its patches. It uses again what has left the state, so it allocates only
    /// while the state is larger than ever before. After an <c>InvalidDataException</c> it is of no more use.
    /// </summary>
    internal sealed class StateDecoder
    {
        /// <summary>The changes after this are those of the node whose id follows.</summary>
        private const byte SwitchNode = 255;
        /// <summary>After a new object's id, this says that it is of a subclass, whose id follows.</summary>
        private const byte Subclass = 213;

        private readonly IReadOnlyDictionary<int, WireType> classes;
        private readonly Dictionary<int, Node> nodes = new Dictionary<int, Node>();
        private readonly Stack<Node> released = new Stack<Node>(256);
        private readonly TextCache texts = new TextCache();
        private readonly Node root;

        /// <summary>Changes go to <paramref name="target"/>, and to the objects that it makes for its fields.</summary>
        public StateDecoder(WireType rootClass, IReadOnlyDictionary<int, WireType> classes, StateObject target)
        {
            this.classes = classes;
            rootClass.Bind(() => target);
            root = Create(0, rootClass);
            root.Holders = 1;
        }

        public void Decode(ReadOnlySpan<byte> changes)
        {
            var bytes = new ByteReader(changes);
            var node = root;
            while (!bytes.IsAtEnd)
            {
                if (bytes.Skip(SwitchNode))
                {
                    node.EndChanges();
                    node = Find(bytes.Index());
                }
                else node.ReadChange(ref bytes);
            }
            node.EndChanges();
            SpareThoseReleased();
        }

        public WireValue ReadValue(ref ByteReader bytes, WireType type)
        {
            if (type.Kind == WireKind.Text) return new WireValue(texts.TextOf(bytes.Utf8()));
            if (!type.IsNode) return new WireValue(null, type.ReadNumber(ref bytes));
            var id = bytes.Index();
            if (type.Kind == WireKind.Object && bytes.Skip(Subclass)) type = SubclassOf(type, bytes.Index());
            return new WireValue(nodes.TryGetValue(id, out var node) ? node : Create(id, type));
        }

        public void Replace(ref Node? held, Node? next)
        {
            if (held == next) return;
            if (next != null) next.Holders++;
            Release(held);
            held = next;
        }

        /// <summary>It stays until the patch ends, since the same patch may put it somewhere else.</summary>
        public void Release(Node? node)
        {
            if (node != null && --node.Holders == 0) released.Push(node);
        }

        private Node Find(int id) =>
            nodes.TryGetValue(id, out var node) ? node : throw new InvalidDataException($"Nothing has the id {id}.");

        private WireType SubclassOf(WireType type, int id)
        {
            if (!classes.TryGetValue(id, out var subclass)) throw new InvalidDataException($"There is no class {id}.");
            if (subclass.NewTarget == null) subclass.Bind(() => type.NewTarget?.Invoke() as StateObject);
            return subclass;
        }

        private Node Create(int id, WireType type)
        {
            if (type.Spares.TryPop(out var node)) node.ClearTarget();
            else if (type.Kind == WireKind.Object) node = new ObjectNode(type, this);
            else node = type.Kind == WireKind.List ? new ListNode(type, this) : new MapNode(type, this);
            node.Id = id;
            nodes[id] = node;
            return node;
        }

        private void SpareThoseReleased()
        {
            while (released.TryPop(out var node))
            {
                if (node.Holders > 0 || !nodes.Remove(node.Id)) continue;
                node.ReleaseAll();
                node.Type.Spares.Push(node);
            }
        }
    }
}
