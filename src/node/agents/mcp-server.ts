import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import { version } from '../../../package.json';
import { toolError, toolIssues, type Reviews } from './mcp-reviews.js';
import { storePlanText, storeQuestions } from './own-reports.js';

const OUTCOMES = `The result's outcome is "proceed", "revise", "rejected", "incomplete", "none" or "waiting". Only "proceed" lets you go on. On "waiting", call the tool "wait" with the id that you got, as often as it takes.`;

const text = z.string().regex(/\S/, 'must not be blank');

const waitSeconds = z
  .number()
  .min(0)
  .max(86_400)
  .default(45)
  .describe('How long this call waits for the person.');

const REVIEW = {
  title: 'Have a person review a plan',
  description: `Shows a Markdown plan or a JSON report to the person in their browser, and returns their verdict, answers and numbered notes. Give either paths or markdown. After "revise", change the plan and call this again with the same paths or name. ${OUTCOMES}`,
  inputSchema: {
    paths: z
      .array(text)
      .min(1)
      .optional()
      .describe('One report, or Markdown files to review as one. Prefer absolute paths.'),
    markdown: text.optional().describe('The text of a plan that has no file.'),
    name: text.optional().describe('With markdown: plans of the same name are rounds of one review.'),
    replies: z
      .array(z.object({ note: z.number().int().min(1), text }))
      .optional()
      .describe("Your replies to the numbered notes of the person's last response."),
    waitSeconds,
  },
};

const option = z.union([text, z.object({ label: text, description: z.string().optional() })]);

const ASK = {
  title: 'Ask a person',
  description: `Puts questions to the person in their browser, and returns their answers. They can always answer in their own words. ${OUTCOMES}`,
  inputSchema: {
    questions: z
      .array(
        z.object({
          question: text.describe('In Markdown.'),
          options: z.array(option).optional(),
          multiple: z.boolean().optional().describe('The person may pick several options.'),
        }),
      )
      .min(1),
    context: z.string().optional().describe('What the person needs to know in order to answer, in Markdown.'),
    waitSeconds,
  },
};

const WAIT = {
  title: "Go on waiting for the person's response",
  description: `Goes on waiting for the response to an earlier call of "review" or "ask". ${OUTCOMES}`,
  inputSchema: { id: text.describe('The id that the earlier call gave.'), waitSeconds },
};

/** The three tools. What has no file of its own is stored under the working directory. */
export function createMcpServer(reviews: Reviews): McpServer {
  const server = new McpServer({ name: 'final-report', version });

  server.registerTool(
    'review',
    REVIEW,
    ({ paths, markdown, name, waitSeconds: seconds, ...input }, { signal }) => {
      const replies = Object.fromEntries((input.replies ?? []).map((reply) => [reply.note, reply.text]));
      if (paths && !markdown) return reviews.start({ paths, replies }, { seconds, signal });
      if (paths || !markdown) return toolError('Give either paths or markdown.');
      const subject = storePlanText(Buffer.from(markdown), name, '.');
      if (!subject.ok) return toolIssues(subject.issues);
      return reviews.start({ ...subject.value, replies }, { seconds, signal });
    },
  );

  server.registerTool('ask', ASK, ({ context, waitSeconds: seconds, ...input }, { signal }) => {
    const questions = input.questions.map(({ options, ...question }) => ({
      ...question,
      options: options?.map((given) => (typeof given === 'string' ? { label: given } : given)),
    }));
    const subject = storeQuestions({ questions, context }, '.');
    if (!subject.ok) return toolIssues(subject.issues);
    return reviews.start(subject.value, { seconds, signal });
  });

  server.registerTool('wait', WAIT, ({ id, waitSeconds: seconds }, { signal }) =>
    reviews.wait(id, { seconds, signal }),
  );
  return server;
}
