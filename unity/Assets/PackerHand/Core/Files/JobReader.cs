using System;
using System.Collections.Generic;
using System.Linq;

namespace Packer.Core
{
    /// <summary>
    /// Reads a job in JSON, or a box file of the original PackerHand. The core implements geometry, orientation and
    /// support; a job with any other constraint is rejected, since its plan could violate it.
    /// </summary>
    public static class JobReader
    {
        const int Format = 1;
        const string UnsupportedConstraint =
            "unsupported constraint; Unity implements only geometry, orientation and support. "
            + "Run 'packer pack', and replay its plan";

        /// <param name="container">LxWxH in the job's unit, which replaces the job's containers; or empty.</param>
        public static Job ReadJob(string path, string container) => JobError.WithLocation(path, () =>
        {
            if (!path.EndsWith(".json", StringComparison.OrdinalIgnoreCase))
                throw new JobError("expected a .json file; 'packer convert' converts other formats");
            Json job = JsonReader.ReadFile(path);
            if (!job["boxes"].IsPresent && job["job"].IsPresent) job = job["job"];
            bool isLegacyFormat = !job["boxes"].IsPresent && job["Items"].IsPresent;
            RejectUnknownFields(job, "format", "units", "containers", "rules", isLegacyFormat ? "Items" : "boxes");
            if (job["format"].WithDefault((double)Format).ToNumber() != Format)
                throw job["format"].MakeError($"unsupported version; expected {Format}");

            List<JobBox> boxes = isLegacyFormat ? ReadItems(job["Items"]) : ReadBoxes(job["boxes"]);
            long boxCount = boxes.Sum(box => (long)box.Quantity);
            if (boxCount == 0) throw new JobError("expected at least one box with a quantity above 0");
            if (Math.Max(boxCount, boxes.Count) > Job.MaxBoxes)
                throw new JobError($"the box count exceeds Unity's limit of {Job.MaxBoxes} boxes");
            JobContainer bin = string.IsNullOrWhiteSpace(container)
                ? ReadContainer(job["containers"])
                : ParseContainer(container.Trim());
            return new Job(path, Units.ReadLengthUnit(job), bin, boxes, ReadMinSupport(job["rules"]));
        });

        static double ReadMinSupport(Json constraints)
        {
            if (!constraints.IsPresent) return 1;
            RejectUnknownFields(constraints, "min_support");
            return constraints["min_support"].WithDefault(1.0).ToNumber(0, 1);
        }

        static JobContainer ReadContainer(Json containers)
        {
            if (!containers.IsPresent || containers.Items.Count == 0)
                throw containers.MakeError("is missing; add --container LxWxH, or set Container on the BinSpawner");
            if (containers.Items.Count > 1)
                throw containers.MakeError($"expected one container type, got {containers.Items.Count}");
            Json container = containers.Items[0];
            RejectUnsupportedFields(container, "preset", "max_weight", "door", "balance");
            RejectUnknownFields(container, "id", "length", "width", "height", "count", "cost", "loading", "tare");
            string loading = container["loading"].WithDefault("door").Text;
            if (loading != "door" && loading != "top")
                throw container["loading"].MakeError($"expected door or top, got {loading}");
            return new JobContainer
            {
                Id = container["id"].WithDefault("container-1").Text,
                Size = ReadSize(container, Job.Sides),
                IsDoorLoaded = loading == "door",
            };
        }

        static JobContainer ParseContainer(string text)
        {
            string[] sides = text.Split('x', 'X', '*', '\u00d7');
            if (sides.Length != 3) throw new JobError($"container {text}: expected LxWxH, such as 59x23.5x23.9");
            double[] size = sides.Select(side => ReadLength(new Json(side, $"container {text}"))).ToArray();
            return new JobContainer { Id = text, Size = size };
        }

        static List<JobBox> ReadBoxes(Json list)
        {
            var boxes = new List<JobBox>();
            var ids = new HashSet<string>();
            IReadOnlyList<Json> entries = list.Items;
            foreach (Json box in entries)
            {
                RejectUnsupportedFields(box, "max_load");
                RejectUnknownFields(
                    box, "id", "description", "length", "width", "height", "quantity", "weight", "vertical", "stop",
                    "priority");
                foreach ((string field, double defaultValue) in new[] { ("stop", 1.0), ("priority", 0.0) })
                    if (box[field].WithDefault(defaultValue).ToNumber()
                        != entries[0][field].WithDefault(defaultValue).ToNumber())
                        throw box[field].MakeError(UnsupportedConstraint);
                string id = box["id"].WithDefault($"box-{boxes.Count + 1}").Text;
                if (!ids.Add(id)) throw list.MakeError($"duplicate id '{id}'");
                boxes.Add(new JobBox
                {
                    Id = id,
                    Size = ReadSize(box, Job.Sides),
                    Quantity = ReadQuantity(box["quantity"]),
                    AllowedVerticalAxes = box["vertical"].IsPresent
                        ? ReadVerticalAxes(box["vertical"])
                        : BoxType.AllAxes,
                });
            }
            return boxes;
        }

        static bool[] ReadVerticalAxes(Json vertical)
        {
            List<string> names = (vertical.IsList ? vertical.Items : new[] { vertical })
                .Select(side => side.Text)
                .ToList();
            if (names.Count == 0 || names.Except(Job.Sides).Any())
                throw vertical.MakeError("expected one or more of length, width and height");
            return Job.Sides.Select(names.Contains).ToArray();
        }

        /// <summary>Merges items that differ only in quantity. A repeated id with another size gets a suffix.</summary>
        static List<JobBox> ReadItems(Json items)
        {
            List<JobBox> boxes = items.Items
                .Select(ReadItem)
                .GroupBy(box => (box.Id, box.Size[0], box.Size[1], box.Size[2]), (_, group) => new JobBox
                {
                    Id = group.First().Id, Size = group.First().Size,
                    Quantity = (int)Math.Min(group.Sum(box => (long)box.Quantity), int.MaxValue),
                })
                .ToList();
            var usedIds = new HashSet<string>(boxes.Select(box => box.Id));
            var lastSuffix = new Dictionary<string, int>();
            foreach (JobBox box in boxes)
            {
                string name = box.Id;
                if (lastSuffix.TryAdd(name, 1)) continue;
                while (!usedIds.Add(box.Id)) box.Id = $"{name}-{++lastSuffix[name]}";
            }
            return boxes;
        }

        static JobBox ReadItem(Json item)
        {
            RejectUnknownFields(item, "Product_id", "Length", "Width", "Height", "Quantity", "Color");
            return new JobBox
            {
                Id = item["Product_id"].Text,
                Size = ReadSize(item, "Length", "Width", "Height"),
                Quantity = ReadQuantity(item["Quantity"]),
            };
        }

        internal static double[] ReadSize(Json entry, params string[] sides) =>
            sides.Select(side => ReadLength(entry[side])).ToArray();

        static double ReadLength(Json length) => length.ToNumber(1e-4, 1e7);

        static int ReadQuantity(Json quantity) => quantity.WithDefault(1.0).ToInteger(0, 1_000_000);

        static void RejectUnsupportedFields(Json entry, params string[] fields)
        {
            if (entry.Names.FirstOrDefault(fields.Contains) is string field)
                throw entry[field].MakeError(UnsupportedConstraint);
        }

        static void RejectUnknownFields(Json entry, params string[] knownFields)
        {
            if (entry.Names.Except(knownFields).FirstOrDefault() is string name)
                throw entry[name].MakeError($"unknown field; the fields are {string.Join(", ", knownFields)}");
        }
    }
}
