/** IndexedDB as texts in the order of their keys. What they mean is the business of internal/service/device. */

interface Entry {
  key: string;
  value: string;
}

/** device.Write. */
interface Write {
  expect: Entry[] | null;
  drop: string[] | null;
  put: Entry[] | null;
  hasty: boolean;
}

const store = "records";

const startingWith = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}~`);

const result = <Value>(request: IDBRequest<Value>) =>
  new Promise<Value>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Disk {
  private opened: Promise<IDBDatabase> | undefined;

  constructor(private readonly name: string) {}

  async read(from: string, to: string): Promise<Entry[]> {
    return result((await this.begin("readonly")).getAll(IDBKeyRange.bound(from, to, false, true)));
  }

  /** Whether any key starts so. */
  async has(prefix: string): Promise<boolean> {
    return (await result((await this.begin("readonly")).getKey(startingWith(prefix)))) !== undefined;
  }

  /** Resolves once all of it is on the disk, or with false, having changed nothing, if a record is not as expected. */
  async write({ expect, drop, put, hasty }: Write): Promise<boolean> {
    const records = await this.begin("readwrite", hasty ? "relaxed" : "strict");
    const { transaction } = records;
    const ended = new Promise<void>((resolve, reject) => {
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error);
    });
    const change = async () => {
      const found = await Promise.all((expect ?? []).map(({ key }) => result<Entry | undefined>(records.get(key))));
      if (expect?.some(({ value }, place) => value !== (found[place]?.value ?? ""))) return false;
      try {
        for (const prefix of drop ?? []) records.delete(startingWith(prefix));
        for (const entry of put ?? []) records.put(entry);
      } catch (error) {
        transaction.abort();
        throw error;
      }
      return true;
    };
    const [made] = await Promise.all([change(), ended]);
    return made;
  }

  /** Safari closes a sleeping page's connection, so after any failure the next use opens another. */
  private async begin(mode: IDBTransactionMode, durability?: IDBTransactionDurability): Promise<IDBObjectStore> {
    try {
      this.opened ??= this.open();
      return (await this.opened).transaction(store, mode, { durability }).objectStore(store);
    } catch (error) {
      this.opened = undefined;
      throw error;
    }
  }

  private async open(): Promise<IDBDatabase> {
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(store, { keyPath: "key" });
    const database = await result(request);
    database.onclose = database.onversionchange = () => {
      database.close();
      this.opened = undefined;
    };
    return database;
  }
}
